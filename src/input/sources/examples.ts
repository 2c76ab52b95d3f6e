import { existsSync } from 'node:fs';
import { InputError } from '../../model/problem.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { displayPath } from './files.ts';
import { isEmpty, scanFolder } from './folder.ts';
import { wholeFolder } from './layout.ts';

/** A manifest among the examples must not be read as a provider of its own. */
const exampleFile = /^[^.].*\.(tf|hcl|sh)$/i;

/** A release's files, with a Terraform provider's examples folder in place of its own. */
export async function withExamples(files: SourceFile[], path: string): Promise<SourceFile[]> {
  const folder = existsSync(path)
    ? await scanFolder(path, { isCandidateFile: (name) => exampleFile.test(name) })
    : undefined;
  if (!folder || isEmpty(folder)) {
    throw new InputError({
      file: displayPath(path),
      message: folder ? 'This folder holds no Terraform examples.' : 'No such examples folder.',
      hint: 'Name the folder that holds resources/<type>/resource.tf.',
    });
  }
  const examples = wholeFolder(folder, displayPath).files;
  return [
    ...files.filter((file) => !file.path.startsWith('examples/')),
    ...examples.map((file) => ({ ...file, path: `examples/${file.path}` })),
  ];
}
