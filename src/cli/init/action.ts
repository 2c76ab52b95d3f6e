import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { create } from 'tar';
import { packageDir } from '../../build/compile/program.js';
import { askGit } from '../../input/sources/git/clone.ts';
import { gitHubOrigin } from './git.ts';

/** How npm and pnpm record an install from GitHub, below `node_modules`. */
const installRecords = {
  '.package-lock.json':
    /"node_modules\/provdoc": \{[^}]*?"resolved": "git\+[^"]*[/@]github\.com\/([\w./-]+?)(?:\.git)?#(\w+)"/,
  '.pnpm/lock.yaml': /^ +provdoc@https:\/\/codeload\.github\.com\/([\w./-]+)\/tar\.gz\/(\w+)/m,
};

/** `OWNER/REPO@COMMIT`, if GitHub has the very provdoc that is installed in `dir`. */
export async function publishedAction(dir = packageDir): Promise<string | undefined> {
  if (existsSync(join(dir, '.git'))) {
    const repository = await gitHubOrigin(dir);
    const isPushed = await askGit(dir, 'branch', '--remotes', '--contains=HEAD', 'origin/*');
    const isEdited = await askGit(dir, 'status', '--porcelain', '--untracked-files=no');
    if (!repository || !isPushed || isEdited) return undefined;
    return `${repository}@${await askGit(dir, 'rev-parse', 'HEAD')}`;
  }
  const [project = dir] = dir.split(`${sep}node_modules${sep}`);
  for (const [name, pattern] of Object.entries(installRecords)) {
    const file = join(project, 'node_modules', name);
    const match = existsSync(file) && pattern.exec(readFileSync(file, 'utf8'));
    if (match) return `${match[1]}@${match[2]}`;
  }
  return undefined;
}

/** Packs this provdoc with its action, and with its lock file where it has one. */
export async function packAction(file: string): Promise<void> {
  const manifest = readFileSync(join(packageDir, 'package.json'), 'utf8');
  const { files } = JSON.parse(manifest) as { files: string[] };
  const present = ['package.json', 'package-lock.json', ...files].filter((path) =>
    existsSync(join(packageDir, path)),
  );
  await create({ file, cwd: packageDir, gzip: true, portable: true }, present);
}
