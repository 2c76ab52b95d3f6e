import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ReleaseOrigin } from '../../../model/release.ts';
import { displayPath } from '../files.ts';
import { gitEnv, runTool, ToolError } from '../tool.ts';

/** What a repository on this machine knows of itself. */
export interface Clone {
  /** The folder of its objects. */
  objects: string;
  /** By the tag's name. */
  dates: Map<string, string>;
  originAt: (ref: string) => ReleaseOrigin | undefined;
}

/** Nothing where git fails, as it does for a remote that is not set or before the first commit. */
export function askGit(root: string, ...args: string[]): Promise<string | undefined> {
  const options = { label: displayPath(root), cwd: root, env: gitEnv };
  return runTool('git', ['--no-optional-locks', ...args], options).catch((error: unknown) => {
    if (error instanceof ToolError) return undefined;
    throw error;
  });
}

/** The files and folders in which a repository keeps its tags, and the commit that is checked out. */
export async function refPathsOf(root: string): Promise<string[]> {
  if (!existsSync(join(root, '.git'))) return [];
  const names = ['HEAD', 'packed-refs', 'refs/tags', 'refs/heads', 'reftable'];
  const listing = await askGit(root, 'rev-parse', ...names.flatMap((name) => ['--git-path', name]));
  return (listing?.match(/.+/g) ?? []).map((path) => resolve(root, path));
}

export async function cloneAt(root: string): Promise<Clone | undefined> {
  if (!existsSync(join(root, '.git'))) return undefined;
  const format = '--format=%(refname) %(creatordate:iso-strict) %(symref)';
  const [objects, address = '', listing = ''] = await Promise.all([
    askGit(root, 'rev-parse', '--git-path', 'objects'),
    askGit(root, 'config', '--get', 'remote.origin.url'),
    askGit(root, 'for-each-ref', format, 'refs/tags', 'refs/remotes/origin'),
  ]);
  if (objects === undefined) return undefined;
  const tags = [...listing.matchAll(/^refs\/tags\/(\S+) (\S+)/gm)];
  // A clone made in CI has the branches, but does not say which is the default.
  const branch =
    / refs\/remotes\/origin\/(\S+)$/m.exec(listing)?.[1] ??
    /^refs\/remotes\/origin\/(main|master) /m.exec(listing)?.[1];
  return {
    objects: resolve(root, objects),
    dates: new Map(tags.map(([, name = '', date = '']) => [name, date])),
    originAt: (ref) => originOf(address, ref, branch),
  };
}

/** Nothing for a path. Over SSH, the port is not that of the web pages. */
export function originOf(address: string, ref: string, branch?: string): ReleaseOrigin | undefined {
  const url = address.includes('://')
    ? address
    : address.replace(/^([^/\\]{2,}?):\/?/, 'ssh://$1/');
  if (!/^(https?|ssh|git):\/\//.test(url) || !URL.canParse(url)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(url);
  const site = protocol.startsWith('http') ? origin : `https://${hostname}`;
  return { repository: site + pathname.replace(/(\.git)?\/?$/, ''), ref, branch };
}
