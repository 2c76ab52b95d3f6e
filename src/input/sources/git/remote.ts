import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { create, extract } from 'tar';
import { cachePath, downloadOnce, writeToCache } from '../cache.ts';
import type { Clone } from './clone.ts';
import { readText } from '../files.ts';
import { followLinks } from './links.ts';
import type { Code, SourceContext } from '../source.ts';
import { gitEnv, runTool, ToolError } from '../tool.ts';

export interface Remote {
  /** May hold credentials. */
  url: string;
  label: string;
  cwd: string;
  /** Set when it is on this machine. */
  clone?: Clone;
}

export interface Tag {
  name: string;
  objectId: string;
}

/** The tags of today, or else those of the last run that reached the repository. */
export async function listTags(remote: Remote, context: SourceContext): Promise<Tag[]> {
  const copy = cachePath(['git tags', remote.label], context);
  const args = ['ls-remote', '--tags', '--refs', '--', remote.url];
  try {
    const listing = await context.queue(() => runTool('git', args, { ...remote, env: gitEnv }));
    await writeToCache(listing, copy, context);
  } catch (error) {
    if (!(error instanceof ToolError && existsSync(copy))) throw error;
    const message = `An earlier list of tags is used, as ${error.reason}`;
    context.warn({ file: remote.label, message });
  }
  const lines = readText(copy).matchAll(/^(\w+)\trefs\/tags\/(\S+)/gm);
  return [...lines].map(([, objectId = '', name = '']) => ({ name, objectId }));
}

/** When a tag was made. For a repository elsewhere, that is known once the tag has been fetched. */
export function dateOf({ clone }: Remote, tag: Tag, context: SourceContext): string | undefined {
  const copy = cachePath(['git date', tag.objectId], context);
  return clone?.dates.get(tag.name) ?? ((existsSync(copy) && readText(copy)) || undefined);
}

/** One path of a repository, and patterns for what else to fetch. */
export interface Wanted {
  path: string;
  extras: string[];
}

/** A tar file of what is wanted, as a tag has it. */
export function fetchPath(
  remote: Remote,
  tag: Tag,
  { path, extras }: Wanted,
  context: SourceContext,
): Promise<string> {
  const copy = cachePath(['git path', tag.objectId, path, ...extras], context);
  const download = (folder: string) => archivePath(remote, tag, { path, extras }, folder, context);
  return downloadOnce(copy, context, download).catch((error: unknown) => {
    // An older provdoc fetched less, so its copy serves only when the repository is out of reach.
    const olderCopy = [
      ...extras.map((_, at) => ['git path', tag.objectId, path, ...extras.slice(0, -1 - at)]),
      ['git', tag.objectId, path],
    ]
      .map((key) => cachePath(key, context))
      .find(existsSync);
    if (error instanceof ToolError && olderCopy) return olderCopy;
    throw error;
  });
}

async function archivePath(
  remote: Remote,
  tag: Tag,
  { path, extras }: Wanted,
  folder: string,
  context: SourceContext,
): Promise<string> {
  const [gitDir, tree] = [join(folder, 'git'), join(folder, 'tree')];
  // A repository can fetch only from one with the same hash.
  const env = { ...gitEnv, GIT_DEFAULT_HASH: tag.objectId.length === 64 ? 'sha256' : 'sha1' };
  const options = { label: `${remote.label}@${tag.name}`, cwd: remote.cwd, env };
  // Given as an option, the address and its credentials are written to no file.
  const settings = [`remote.origin.url=${remote.url}`, 'core.sparseCheckout=true'];
  const prefix = [
    `--git-dir=${gitDir}`,
    `--work-tree=${tree}`,
    ...[...settings, 'core.sparseCheckoutCone=false'].flatMap((setting) => ['-c', setting]),
  ];
  const git = (...args: string[]) => runTool('git', [...prefix, ...args], options);

  async function fetchAfresh(...limits: string[]): Promise<void> {
    // After a failed partial fetch, git would ask for the missing objects without end.
    await rm(gitDir, { recursive: true, force: true });
    await git('init', '--quiet', '--template=');
    await git('fetch', '--quiet', '--no-tags', ...limits, 'origin', `refs/tags/${tag.name}`);
  }

  await mkdir(tree);
  // A clone's objects are read where they lie.
  if (remote.clone) {
    await git('init', '--quiet', '--template=');
    await writeFile(join(gitDir, 'objects', 'info', 'alternates'), remote.clone.objects);
    await writeFile(join(gitDir, 'FETCH_HEAD'), `${tag.objectId}\n`);
  } else {
    await fetchAfresh('--depth=1', '--filter=blob:none').catch((error: unknown) => {
      // A repository on a plain web server can only be fetched whole.
      if (error instanceof ToolError && error.reason.includes('shallow')) return fetchAfresh();
      throw error;
    });
    await git('update-ref', 'refs/tags/fetched', 'FETCH_HEAD');
    const date = await git('for-each-ref', '--format=%(creatordate:iso-strict)', 'refs/tags');
    await writeToCache(date, cachePath(['git date', tag.objectId], context), context);
  }
  await mkdir(join(gitDir, 'info'), { recursive: true });
  const realPath = (await followLinks(path, git)) ?? path;
  const pattern = realPath.replace(/[*?[\\ ]/g, '\\$&') || '*';
  await writeFile(
    join(gitDir, 'info', 'sparse-checkout'),
    [`/${pattern}`, ...extras, ''].join('\n'),
  );
  // `git checkout` succeeds even where a file's object is missing, as in a partial clone.
  await git('read-tree', '-mu', 'FETCH_HEAD');
  const cwd = realPath === path ? tree : join(folder, 'linked');
  if (cwd !== tree) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await rename(join(tree, realPath), join(cwd, path));
  }
  const file = join(folder, 'tree.tgz');
  await create({ file, cwd, gzip: { level: 1 } }, ['.']);
  return file;
}

/** The whole of a tag. Its program lies at `path` if that has a `main.go`, and else at the root. */
export function codeOf(remote: Remote, tag: Tag, path: string, context: SourceContext): Code {
  const fetch = async () => {
    const file = await fetchPath(remote, tag, { path: '', extras: [] }, context);
    return async (scratch: string) => {
      const cwd = join(scratch, 'code');
      await mkdir(cwd);
      await extract({ file, cwd });
      return existsSync(join(cwd, path, 'main.go')) ? join(cwd, path) : cwd;
    };
  };
  return { id: `${tag.objectId}:${path}`, fetch };
}
