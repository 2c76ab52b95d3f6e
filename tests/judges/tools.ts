import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

export const toolsDir = process.env.PROVDOC_TOOLS ?? join(homedir(), '.cache', 'provdoc-judges');

/** The folder `name` below `toolsDir`, which `install` has filled in this or an earlier run. */
export async function installed(
  toolsDir: string,
  name: string,
  install: (dir: string) => Promise<unknown>,
): Promise<string> {
  const dir = join(toolsDir, name.replace(/[^\w.-]+/g, '_'));
  const done = `${dir}.installed`;
  if (!existsSync(done)) {
    mkdirSync(dir, { recursive: true });
    await install(dir);
    writeFileSync(done, '');
  }
  return dir;
}

/** The prefix of a conda-forge environment with these packages. Needs micromamba. */
export async function condaPrefix(toolsDir: string, packages: string[]): Promise<string> {
  const dir = await installed(toolsDir, `conda-${packages[0]}`, (folder) =>
    execa('micromamba', [
      'create',
      '-y',
      '-p',
      join(folder, 'env'),
      '-c',
      'conda-forge',
      ...packages,
    ]),
  );
  return join(dir, 'env');
}
