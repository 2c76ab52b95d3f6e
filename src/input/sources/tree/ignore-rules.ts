import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { ensure } from '../../../model/maps.ts';
import { readText } from '../files.ts';
import { gitEnv } from '../tool.ts';

/** Whether to leave out what is at a real path, below the folder that the rule was made for. */
export type IgnoreRule = (path: string, isFolder: boolean) => boolean;

/** The root of the git checkout that a folder lies in. */
export function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

/** Git's own verdict, which spares tracked files. Nothing, if git is missing or refuses. */
export function gitRule(folder: string): IgnoreRule | undefined {
  const files = listFiles(folder, ['--cached', '--others', '--exclude-standard']);
  if (!files) return undefined;
  const kept = new Set<string>();
  for (const file of files) {
    for (let path = resolve(folder, file).normalize(); !kept.has(path); path = dirname(path))
      kept.add(path);
  }
  return (path) => !kept.has(path.normalize());
}

export function isTracked(checkout: string, path: string): boolean {
  return Boolean(listFiles(checkout, ['--', path])?.length);
}

function listFiles(cwd: string, args: string[]): string[] | undefined {
  // A checkout's configuration could name a program as its monitor.
  const command = ['-c', 'core.fsmonitor=', 'ls-files', '-z', ...args];
  const env = { ...process.env, ...gitEnv };
  const { status, stdout } = spawnSync('git', command, { cwd, env, maxBuffer: Infinity });
  return status === 0 ? stdout.toString().split('\0').filter(Boolean) : undefined;
}

/** Those of a folder. A later one overrules an earlier one. */
export const ignoreFiles = ['.git/info/exclude', '.gitignore'];

/** What the ignore files in and below a folder say. The nearest that has a match decides. */
export function patternRule(top: string, textAt = textOfFile): IgnoreRule {
  const known = new Map<string, Ignore | undefined>();
  const patternsIn = (folder: string) => {
    const texts = ignoreFiles.flatMap((name) => textAt(join(folder, name)) ?? []);
    if (texts.length === 0) return undefined;
    return ignore({ ignorecase: false, allowRelativePaths: true }).add(texts.join('\n'));
  };
  return (path, isFolder) => {
    for (let folder = dirname(path); folder.length >= top.length; folder = dirname(folder)) {
      const route = () => relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : '');
      const { ignored = false, unignored } = ensure(known, folder, patternsIn)?.test(route()) ?? {};
      if (ignored || unignored || folder === top) return ignored;
    }
    return false;
  };
}

function textOfFile(path: string): string | undefined {
  return existsSync(path) && statSync(path).isFile() ? readText(path) : undefined;
}
