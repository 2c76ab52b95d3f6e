import { z } from 'zod';
import type { Problem } from '../../model/problem.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { Mapping } from './documents/mapping.ts';
import { isWebPage, webPageFault } from './documents/parse.ts';
import type { ReleaseInput } from './reader.ts';

type Input = Pick<ReleaseInput, 'files' | 'documents'>;

const exportHint =
  'Run `terraform init`, then `terraform providers schema -json > schema.json`, and read that file.';
const bindingsSchema = z.object({
  provider: z.object({ name: z.string(), version: z.string().optional() }),
});
const packageManifest = /^(?:package\.json|PKG-INFO|pyproject\.toml|[^/]+\.dist-info\/METADATA)$/;

/** Says what input that no reader knows is instead, where it is a common mistake. */
export function describeUnknownInput(input: Input, expected: string): Problem {
  const hint = `Expected ${expected}.`;
  const [first, ...others] = input.files;
  if (!first) return { message: 'There are no files to read.', hint };
  if (isPackage(input.files)) {
    const bindings = cdktfBindings(input);
    if (bindings) return { file: rootLabelOf(first), ...bindings };
    const message = 'This package is not a generated Pulumi SDK, and holds no schema.';
    return { file: rootLabelOf(first), message, hint };
  }
  const mistake = commonMistake(input);
  if (mistake) return mistake;
  if (others.length > 0) {
    const message = `None of the ${input.files.length} files that were read here is a schema.`;
    return { file: rootLabelOf(first), message, hint };
  }
  if (isWebPage(first.text())) return { file: first.label, ...webPageFault };
  return { file: first.label, place: 'top level', message: 'This file is not a schema.', hint };
}

export function isPackage(files: SourceFile[]): boolean {
  return files.length > 1 && files.some(({ path }) => packageManifest.test(path));
}

/** How messages name the folder, archive or package that a file's path starts from. */
function rootLabelOf({ label, path }: SourceFile): string {
  if (!label.replaceAll('\\', '/').endsWith(path)) return label;
  return label.slice(0, -path.length - 1) || '.';
}

/** The prebuilt providers of cdktf, and of its fork cdktn, say in package.json what they wrap. */
function cdktfBindings({ documents }: Input): Problem | undefined {
  const manifest = documents.find(({ file }) => file.path === 'package.json')?.raw;
  const { name, version } =
    bindingsSchema.safeParse(manifest?.cdktf ?? manifest?.cdktn).data?.provider ?? {};
  if (name === undefined) return undefined;
  return {
    message: "This package holds cdktf's classes for a Terraform provider, not its schema.",
    hint: `In its place, require ${[name, version].join(' ').trim()} in a Terraform configuration. ${exportHint}`,
  };
}

function commonMistake({ files, documents }: Input): Problem | undefined {
  const configuration = files.find(({ path }) => /^[^/]+\.(?:tf|tofu)(?:\.json)?$/i.test(path));
  if (!configuration) return documents.map(mistakenDocument).find(Boolean);
  const message = 'This is a Terraform configuration, not a provider schema.';
  return { file: configuration.label, message, hint: exportHint };
}

function mistakenDocument(document: Mapping): Problem | undefined {
  const file = document.file.label;
  if (document.has('terraform_version')) {
    const kind = document.has('planned_values') ? 'plan' : 'state';
    return {
      file,
      message: `This is a Terraform ${kind}, not a provider schema.`,
      hint: exportHint,
    };
  }
  const { apiVersion, kind } = document.raw;
  if (typeof apiVersion !== 'string' || typeof kind !== 'string') return undefined;
  // A patch has the kind of a definition, but defines nothing.
  const what = kind.endsWith('ResourceDefinition') ? 'a patch' : `a Kubernetes ${kind}`;
  return {
    file,
    message: `This is ${what}, not the definition of a kind.`,
    hint: "Name the operator's CRDs, or save a cluster's with `kubectl get crds -o yaml`.",
  };
}
