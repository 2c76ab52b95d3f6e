import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { lazy } from '../../model/maps.ts';
import { InputError } from '../../model/problem.ts';
import { compareVersions, isVersion, normalizeVersion } from '../../model/version.ts';
import { labelsBelow, unpack } from './archive.ts';
import { withoutCredentials } from './credentials.ts';
import { askGit, cloneAt, originOf } from './clone.ts';
import { allOpened, leftOutTag } from './refusals.ts';
import { isNotesFile, notesOf, notesPattern } from './release-notes.ts';
import { scanFolder } from './folder.ts';
import { codeOf, dateOf, fetchPath, listTags, type Remote, type Tag } from './git-remote.ts';
import { chartNamed, filesAt, type Labeller, oneRelease, sourceFile } from './layout.ts';
import { sampleFolders, sdkManifests } from './repository/companions.ts';
import { terraformDocsOf } from './repository/docs.ts';
import { companionsBeside } from './repository/index.ts';
import type { GitSelection, ReleaseFiles, SourceContext, SourceRequest } from './source.ts';
import { matchingTags, seriesOfTag, versionOfTag } from './tags.ts';
import { Tree } from './tree/index.ts';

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
  const names = new Set(
    matchingTags(
      glob,
      tags.map(({ name }) => name),
    ),
  );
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
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return { tree: Tree.unpacked(folder), labelOf };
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

async function checkOut(
  remote: Remote,
  tag: Tag,
  wanted: { path: string; extras: string[] },
  context: SourceContext,
): Promise<{ root: string; labelOf: Labeller }> {
  const label = `${remote.label}@${tag.name}`;
  const archive = await fetchPath(remote, tag, wanted, context);
  const isCandidateFile = (file: string) =>
    file === wanted.path ||
    isNotesFile(file) ||
    isNotesFile(basename(file)) ||
    context.isCandidateFile(file);
  const { root } = await unpack(archive, label, { ...context, isCandidateFile });
  return { root, labelOf: labelsBelow(root, label) };
}

/** Most of a repository is code that no reader wants. A `main.go` marks a project. */
const withoutCode = ['!*.go', 'main.go', '!/vendor/**'];

async function openTag(remote: Remote, tag: Tag, path: string, context: SourceContext) {
  const extras = path === '' ? withoutCode : [...companionPatternsFor(path), notesPattern];
  const files = await checkOut(remote, tag, { path, extras }, context);
  const release = releaseIn(files, remote, tag, path, context);
  const notes = lazy(() => {
    // The changelog at the root is not that of a series such as `sdk/v…`.
    const inRepository = isVersion(tag.name) ? '' : path;
    const folder = join(files.root, inRepository);
    return statSync(folder).isDirectory()
      ? notesOf(Tree.unpacked(folder), inRepository)
      : undefined;
  });
  return release && { tag, release: { ...release, tagRoot: files.root }, notes };
}

function releaseIn(
  { root, labelOf }: { root: string; labelOf: Labeller },
  remote: Remote,
  tag: Tag,
  path: string,
  context: SourceContext,
): ReleaseFiles | undefined {
  const location = join(root, path);
  const version = versionOfTag(tag.name);
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) {
    const message = `This tag has no schema at "${path}", and is left out.`;
    context.warn({ file: labelOf(root), message });
    return undefined;
  }
  const tree = Tree.unpacked(root);
  // The root of the repository is what has `docs/`.
  if (path === '' || path === terraformDocsOf(tree)) {
    const name = basename(remote.label.replace(/[/\\]\.git$/, '').replaceAll(':', '/'));
    const whole = { ...scanFolder(tree, context), name };
    const part = basename(seriesOfTag(tag.name).slice(0, -1));
    return { ...oneRelease(chartNamed(part, whole) ?? whole, labelOf), version };
  }
  const release = stats.isDirectory()
    ? oneRelease(scanFolder(Tree.unpacked(location), context), labelOf)
    : {
        label: labelOf(location),
        files: [sourceFile(location, basename(path), labelOf(location))],
      };
  if (companionPatternsFor(path).length === 0) return { ...release, version };
  const paths = stats.isDirectory() ? tree.filesIn(path) : [path];
  return { ...release, companions: filesAt(root, companionsBeside(tree, paths), labelOf), version };
}

/** Any other path may be one of several providers, whose docs are not those at the root. */
function companionPatternsFor(path: string): string[] {
  if (/^config\/crds?(\/|$)/.test(path)) return sampleFolders.map((folder) => `/${folder}/`);
  const isUsual = /^(provider\/cmd\/pulumi-resource-|(provider\/)?schema\.\w+$)/.test(path);
  return isUsual ? ['/docs/', '/website/docs/', '/assets/*logo*', '/*logo*', ...sdkManifests] : [];
}
