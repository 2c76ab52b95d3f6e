import type { Ecosystem, Release } from '../model/release.ts';
import { csharpSpelling } from './csharp/index.ts';
import { goSpelling } from './go/index.ts';
import { hclSpelling } from './hcl/index.ts';
import { hclManifestSpelling } from './hcl/kubernetes.ts';
import { javaSpelling } from './java/index.ts';
import { pythonSpelling } from './python/index.ts';
import { withTrueInstall } from './shared/install.ts';
import type { Spelling } from './spelling.ts';
import { typescriptSpelling } from './typescript/index.ts';
import { typescriptManifestSpelling } from './typescript/kubernetes.ts';
import { yamlSpelling } from './yaml/index.ts';
import { yamlManifestSpelling } from './yaml/kubernetes.ts';

type Language = (release: Release) => Spelling;

const languages: Record<Ecosystem, Language[]> = {
  pulumi: [
    typescriptSpelling,
    pythonSpelling,
    goSpelling,
    csharpSpelling,
    javaSpelling,
    yamlSpelling,
  ],
  kubernetes: [yamlManifestSpelling, typescriptManifestSpelling, hclManifestSpelling],
  terraform: [hclSpelling],
};

const cdktfLanguages = [typescriptManifestSpelling, yamlManifestSpelling, hclManifestSpelling];

/** The languages that a release is shown in, in the order of the language switch. */
export function spellingsFor(release: Release): Spelling[] {
  const offered = release.format === 'cdktf' ? cdktfLanguages : languages[release.ecosystem];
  return offered.map((language) => withTrueInstall(release, language(release)));
}
