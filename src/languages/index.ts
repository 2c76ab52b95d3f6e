import { ecosystemOf } from '../ecosystems/index.ts';
import type { Dialect } from '../ecosystems/ecosystem.ts';
import type { LanguageId } from '../model/language.ts';
import { InputError } from '../model/problem.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { csharpSpelling } from './csharp/index.ts';
import { goSpelling } from './go/index.ts';
import { hclSpelling, hclManifestSpelling } from './hcl/index.ts';
import { hclValuesSpelling, yamlValuesSpelling } from './helm/index.ts';
import { javaSpelling } from './java/index.ts';
import { pythonSpelling } from './python/index.ts';
import { withTrueInstall } from './shared/install.ts';
import type { Spelling } from './spelling.ts';
import { typescriptSpelling } from './typescript/index.ts';
import { typescriptManifestSpelling } from './typescript/kubernetes.ts';
import { yamlSpelling } from './yaml/index.ts';
import { yamlManifestSpelling } from './yaml/kubernetes.ts';

const dialects: Record<Dialect, (release: Release) => Spelling> = {
  typescript: typescriptSpelling,
  python: pythonSpelling,
  go: goSpelling,
  csharp: csharpSpelling,
  java: javaSpelling,
  yaml: yamlSpelling,
  hcl: hclSpelling,
  'yaml-manifest': yamlManifestSpelling,
  'typescript-manifest': typescriptManifestSpelling,
  'hcl-manifest': hclManifestSpelling,
  'yaml-values': yamlValuesSpelling,
  'hcl-values': hclValuesSpelling,
};

/** The languages that a release is shown in, in the order of the language switch. */
export function spellingsFor(release: Release, symbol?: Pick<ApiSymbol, 'ecosystem'>): Spelling[] {
  const offered = ecosystemOf(release, symbol).dialectsOf(release);
  const all = offered.map((dialect) => withTrueInstall(release, dialects[dialect](release)));
  return release.languages?.flatMap((id) => all.filter(({ language }) => language === id)) ?? all;
}

/** The language that was asked for, else the first. A symbol may exist in only some. */
export function chooseSpelling(
  release: Release,
  wanted?: LanguageId,
  subject?: Pick<ApiSymbol, 'token' | 'languages' | 'ecosystem'>,
): Spelling {
  const all = spellingsFor(release, subject);
  const offered = all.filter(({ language }) => subject?.languages?.includes(language) ?? true);
  const chosen = wanted ? offered.find((it) => it.language === wanted) : (offered[0] ?? all[0]);
  if (chosen) return chosen;
  throw new InputError({
    message: `${subject?.token ?? release.name} cannot be written in ${wanted ?? 'any language'}.`,
    hint: `Choose one of: ${offered.map(({ language }) => language).join(', ')}.`,
  });
}
