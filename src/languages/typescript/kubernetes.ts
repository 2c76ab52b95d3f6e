import type { Example } from '../../examples/example.ts';
import { dataWithNamespace, notesOn } from '../../examples/manifest.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { call, literal } from '../shared/expression.ts';
import { paragraphs } from '../shared/layout.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { jsonLiteral, objectLiteral, statement } from './layout.ts';
import { typeGrammar } from './types.ts';

/** The `manifest` of a cdktf `Manifest`, which passes its keys on unchanged. */
export function typescriptManifestSpelling(release: Release): Spelling {
  return { ...wireSpelling(release, 'typescript', typeGrammar(release)), example: manifestExample };
}

const preamble = `import { Manifest } from "@cdktf/provider-kubernetes/lib/manifest";
import { KubernetesProvider } from "@cdktf/provider-kubernetes/lib/provider";
import { App, TerraformStack } from "cdktf";

const app = new App();
const stack = new TerraformStack(app, "example");
new KubernetesProvider(stack, "kubernetes", { configPath: "~/.kube/config" });`;

export function manifestExample(example: Example): Snippet {
  const config = objectLiteral([
    ['manifest', jsonLiteral(dataWithNamespace(example), escapeTemplate)],
  ]);
  const manifest = statement(call('new Manifest', ['stack', literal(example.name), config]));
  const noted = [...notesOn(example, '//'), manifest].join('\n');
  return { syntax: 'typescript', code: paragraphs(preamble, noted, 'app.synth();') };
}

/** cdktf hands keys and strings to Terraform, which reads them as templates. */
function escapeTemplate(text: string): string {
  return text.replace(/[$%](?=\{)/g, '$&$&');
}
