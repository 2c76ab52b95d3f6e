import { existsSync } from 'node:fs';
import { InputError, type Warn } from '../../model/problem.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { isYaml } from '../file-names.ts';
import { displayPath } from './files.ts';
import { isEmpty, openFolder } from './folder.ts';
import { isSample } from './repository/companions.ts';
import { wholeFolder } from './source-files.ts';
import type { ReleaseFiles } from './source.ts';

const exampleFile = /^[^.].*\.(tf|hcl|sh|ya?ml)$/i;

/** A release with the examples of a folder in place of its own. */
export function withExamples(input: ReleaseFiles, path: string, warn: Warn): ReleaseFiles {
  const folder = existsSync(path)
    ? openFolder(path, { isCandidateFile: (name) => exampleFile.test(name), warn })
    : undefined;
  if (!folder || isEmpty(folder)) {
    throw new InputError({
      file: displayPath(path),
      message: folder ? 'This folder holds no examples.' : 'No such examples folder.',
      hint: 'Name the folder that holds resources/<type>/resource.tf, or Kubernetes manifests.',
    });
  }
  const examples = wholeFolder(folder, displayPath).files.map((file) => ({
    ...file,
    path: `examples/${file.path}`,
  }));
  // A manifest among the examples must not be read as a provider of its own.
  const isManifest = (file: SourceFile) => isYaml(file.path);
  const samples = new Set(input.companions?.map((file) => file.path).filter(isSample));
  return {
    ...input,
    files: [
      // A repository's CRDs may lie among its examples.
      ...input.files.filter(
        (file) =>
          !file.path.startsWith('examples/') || (isManifest(file) && !samples.has(file.path)),
      ),
      ...examples.filter((file) => !isManifest(file)),
    ],
    companions: [
      ...(input.companions ?? []).filter((file) => !samples.has(file.path)),
      ...examples.filter(isManifest),
    ],
  };
}
