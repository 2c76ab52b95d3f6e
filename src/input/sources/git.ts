import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { RE2JS } from 're2js';
import { InputError, type Problem } from '../../model/problem.ts';
import { compareVersions } from '../../model/version.ts';
import { labelsBelow, unpack } from './archive.ts';
import { withoutCredentials } from './credentials.ts';
import { problemsOf } from './refusals.ts';
import { scanFolder } from './folder.ts';
import { fetchPath, listTags, type Remote, type Tag } from './git-remote.ts';
import { oneRelease, sourceFile } from './layout.ts';
import type { GitSelection, ReleaseFiles, SourceContext, SourceRequest } from './source.ts';
import { versionOfTag } from './tags.ts';

/** One release for each chosen tag of a repository. */
export async function openRepository(
  request: SourceRequest,
  selection: GitSelection,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const remote = remoteOf(request);
  const tags = chooseTags(await listTags(remote, context), selection, remote);
  const results = await Promise.allSettled(
    tags.map((tag) => openTag(remote, tag, selection.path, context)),
  );
  const releases: ReleaseFiles[] = [];
  const problems: Problem[] = [];
  for (const result of results) {
    if (result.status === 'rejected') problems.push(...problemsOf(result.reason));
    else if (result.value) releases.push(result.value);
  }
  if (problems.length > 0) throw new InputError(problems);
  if (releases.length > 0) return releases;
  throw new InputError({
    file: remote.label,
    message: `No chosen tag has a schema at "${selection.path}".`,
    hint: 'Give "path" from the root of the repository.',
  });
}

function remoteOf({ source, relativeTo, origin }: SourceRequest): Remote {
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
  return { url, label: withoutCredentials(isUrl ? new URL(url).href : url), cwd: relativeTo };
}

function chooseTags(all: Tag[], { tags: glob, limit }: GitSelection, { label }: Remote): Tag[] {
  const pattern = RE2JS.compile(
    glob.replace(/[*?]|[^*?]+/g, (part) =>
      part === '*' ? '[^/]*' : part === '?' ? '[^/]' : RE2JS.quote(part),
    ),
  );
  const oldestFirst = all.toSorted((left, right) =>
    compareVersions(versionOfTag(left.name), versionOfTag(right.name)),
  );
  const matching = oldestFirst.filter(({ name }) => pattern.matches(name));
  if (matching.length > 0) return limit === undefined ? matching : matching.slice(-limit);
  const newest = oldestFirst.at(-1);
  throw new InputError({
    file: label,
    message: `No tag matches "${glob}".`,
    hint: newest ? `The newest tag is "${newest.name}".` : 'The repository has no tags.',
  });
}

async function openTag(
  remote: Remote,
  tag: Tag,
  path: string,
  context: SourceContext,
): Promise<ReleaseFiles | undefined> {
  const label = `${remote.label}@${tag.name}`;
  const archive = await fetchPath(remote, tag, path, context);
  const isCandidateFile = (file: string) => file === path || context.isCandidateFile(file);
  const { root } = await unpack(archive, label, { ...context, isCandidateFile });
  const labelOf = labelsBelow(root, label);
  const location = join(root, path);
  const version = versionOfTag(tag.name);
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) {
    context.warn({ file: label, message: `This tag has no schema at "${path}", and is left out.` });
    return undefined;
  }
  if (stats.isDirectory()) {
    const name = basename(path || remote.label.replace(/[/\\]\.git$/, '').replaceAll(':', '/'));
    return { ...oneRelease({ ...(await scanFolder(location, context)), name }, labelOf), version };
  }
  const file = sourceFile(location, basename(location), labelOf(location));
  return { label: file.label, files: [file], version };
}
