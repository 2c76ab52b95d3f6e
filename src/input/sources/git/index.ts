import { join, resolve } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { compareVersions, normalizeVersion } from '../../../model/version.ts';
import { withoutCredentials } from '../credentials.ts';
import { askGit, cloneAt, originOf } from './clone.ts';
import { isFolder } from '../files.ts';
import { checkOut, openTag } from './tag-release.ts';
import { allOpened, leftOutTag } from '../refusals.ts';
import { codeOf, dateOf, fetchPath, listTags, type Remote, type Tag } from './remote.ts';
import type { Labeller } from '../source-files.ts';
import type { GitSelection, ReleaseFiles, SourceContext, SourceRequest } from '../source.ts';
import { matchingTags, versionOfTag } from './tags.ts';
import { Tree } from '../tree/index.ts';

/** One release for each chosen tag of a repository. */
export async function openRepository(
  request: SourceRequest,
  selection: GitSelection,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const remote = await remoteOf(request);
  const all = await listTags(remote, context);
  // The project's own repository has a checkout to publish before its first release.
  const isOwn = remote.url === resolve(remote.cwd);
  if (isOwn && tagsLike(selection.tags, all).length === 0) {
    const hint = 'If the repository has such tags, run git fetch --tags.';
    context.warn({ file: remote.label, message: `No tag matches "${selection.tags}" yet.`, hint });
    return [];
  }
  const tags = chooseTags(all, selection, remote);
  const { path } = selection;
  const openings = tags.map((tag) => openTag(remote, tag, path, context));
  const results = await Promise.allSettled(openings);
  const opened = results.flatMap((it) => (it.status === 'fulfilled' && it.value) || []);
  // Where no tag can be opened, the fault is the repository's.
  if (opened.length === 0) await allOpened(openings);
  for (const [at, result] of results.entries()) {
    if (result.status === 'rejected')
      context.warn(leftOutTag(`${remote.label}@${tags[at]?.name}`, result.reason));
  }

  const newestFirst = opened.toReversed();
  const likelyProvider = newestFirst.find(({ release }) => release.likelyProvider)?.release
    .likelyProvider;
  const local = remote.clone && { root: remote.url, path: join(remote.url, path) };
  const releases = opened.map(({ tag, release }): ReleaseFiles => {
    const version = normalizeVersion(versionOfTag(tag.name));
    const about = {
      date: dateOf(remote, tag, context),
      origin: remote.clone ? remote.clone.originAt(tag.name) : originOf(remote.url, tag.name),
      // Later files correct earlier ones, and may drop old releases.
      notes: newestFirst
        .find(({ notes }) => notes()?.has(version))
        ?.notes()
        ?.get(version),
    };
    const dispensable = /[*?]/.test(selection.tags);
    const code = codeOf(remote, tag, path, context);
    return { ...release, likelyProvider, about, code, tag: { name: tag.name, local }, dispensable };
  });
  if (releases.length > 0 || isOwn) return releases;
  throw new InputError({
    file: remote.label,
    message: `No chosen tag has a schema at "${selection.path}".`,
    hint: 'Give "path" from the root of the repository.',
  });
}

async function remoteOf({ source, relativeTo, origin }: SourceRequest): Promise<Remote> {
  const isUrl = source.includes('://');
  // `helper::address` would have git run the program of that name.
  if (/^-|^[\w+.-]+::/.test(source) || (isUrl && !URL.canParse(source))) {
    throw new InputError({
      ...origin,
      message: 'This is not the address of a git repository.',
      hint: 'Write an https:// or ssh:// URL, user@host:path, or the path of a folder.',
    });
  }
  const isPath = !/^[^/\\]{2,}:/.test(source);
  const url = isPath ? resolve(relativeTo, source) : source;
  const clone = isPath ? await cloneAt(url) : undefined;
  return {
    url,
    clone,
    label: withoutCredentials(isUrl ? new URL(url).href : url),
    cwd: relativeTo,
  };
}

function tagsLike(glob: string, tags: Tag[]): Tag[] {
  const all = tags.map(({ name }) => name);
  const names = new Set(matchingTags(glob, all));
  return tags.filter(({ name }) => names.has(name));
}

function chooseTags(all: Tag[], { tags: glob, limit }: GitSelection, { label }: Remote): Tag[] {
  const oldestFirst = all.toSorted((left, right) =>
    compareVersions(versionOfTag(left.name), versionOfTag(right.name)),
  );
  const matching = tagsLike(glob, oldestFirst);
  if (matching.length > 0) return limit === undefined ? matching : matching.slice(-limit);
  const newest = oldestFirst.at(-1);
  throw new InputError({
    file: label,
    message: `No tag matches "${glob}".`,
    hint: newest ? `The newest tag is "${newest.name}".` : 'The repository has no tags.',
  });
}

/** The chosen path of the newest chosen tag, on this machine. */
export async function checkOutNewest(
  request: SourceRequest,
  selection: GitSelection,
  context: SourceContext,
): Promise<{ tree: Tree; labelOf: Labeller }> {
  const remote = await remoteOf(request);
  const tags = chooseTags(await listTags(remote, context), selection, remote);
  const newest = tags.reduce((_older, newer) => newer);
  const { root, labelOf } = await checkOut(remote, newest, { ...selection, extras: [] }, context);
  const folder = join(root, selection.path);
  if (isFolder(folder)) return { tree: Tree.unpacked(folder), labelOf };
  throw new InputError({ file: labelOf(folder), message: 'These docs hold no Markdown page.' });
}

/** A tar file of all of one revision: a tag or, in a clone on this machine, any branch or commit. */
export async function fetchRevision(
  request: SourceRequest,
  selection: GitSelection,
  context: SourceContext,
): Promise<string> {
  const remote = await remoteOf(request);
  const name = selection.tags;
  const objectId = remote.clone
    ? await askGit(remote.url, 'rev-parse', '--verify', '--end-of-options', `${name}^{commit}`)
    : (await listTags(remote, context)).find((tag) => tag.name === name)?.objectId;
  if (objectId) return fetchPath(remote, { name, objectId }, { path: '', extras: [] }, context);
  throw new InputError({
    file: remote.label,
    message: `There is no ${remote.clone ? 'branch, tag or commit' : 'tag'} "${name}".`,
    hint: 'A clone made in CI may lack it, or know it as origin/NAME.',
  });
}
