import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../../model/problem.ts';
import { displayPath } from './files.ts';
import { foldersIn, isEmpty, openFolder } from './folder.ts';
import { barrenVersionsOf, hintsOf, releasesIn } from './layout.ts';
import { openNamedFile, saveToScratch } from './named-file.ts';
import { packageSuggestion } from './package-spelling.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from './source.ts';
import { didYouMean } from '../../model/suggest.ts';
import { checkedOutVersion } from './git/tags.ts';

export function isLocal({ source }: SourceRequest): boolean {
  return !/^(npm:|pypi:|terraform:|helm:|module:|pins:|[a-z][a-z\d+.-]+:\/\/)/i.test(source);
}

export function pathOf({ source, relativeTo }: SourceRequest): string {
  // A configuration that was written on Windows is also built on Linux.
  const asWritten = resolve(relativeTo, source);
  return existsSync(asWritten) ? asWritten : resolve(relativeTo, source.replaceAll('\\', '/'));
}

/** A file, folder or archive on this machine. */
export async function openLocal(
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const path = pathOf(request);
  const stats = await stat(path).catch(async (error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ENOENT' ? await missingPathError(path, request) : error;
  });
  if (!stats.isDirectory()) {
    const [name, label] = [basename(path), displayPath(path)];
    const hints = hintsOf(dirname(path), [name]);
    const file = { location: path, name, label };
    // A pipe, as in `<(git show main:schema.json)`, can be read only once.
    const location = stats.isFIFO() ? await saveToScratch(file, context) : path;
    return openNamedFile({ ...file, location }, hints, context);
  }
  const folder = openFolder(path, context);
  const releases = isEmpty(folder) ? [] : releasesIn(folder, displayPath);
  // A provider that is compiled or downloaded needs no docs.
  if (request.schema && releases.length === 0)
    releases.push({ label: displayPath(path), files: [], checkout: path });
  const [first] = releases;
  if (first?.checkout === path) {
    return [{ ...first, version: first.version ?? (await checkedOutVersion(path, context.warn)) }];
  }
  if (first && folder.files.includes('Chart.yaml')) {
    // A chart states its own version, unless that is filled in on release.
    first.likelyVersion = await checkedOutVersion(path, context.warn);
  }
  for (const barren of foldersIn(folder).flatMap(barrenVersionsOf)) {
    context.warn({
      file: displayPath(barren),
      message: 'This release is left out, as its folder holds no schema.',
      hint: 'An archive or a gzipped file is not opened inside a folder, so unpack it. What git ignores is read only if you name it.',
    });
  }
  if (first || request.implicit) return releases;
  throw new InputError({
    file: displayPath(path),
    message: 'This folder holds no schema.',
    hint: 'Name a schema file, or a folder laid out as <provider>/<version>/schema.json. What git ignores is read only if you name it.',
  });
}

async function missingPathError(
  path: string,
  { source, origin }: SourceRequest,
): Promise<InputError> {
  let missing = path;
  while (!existsSync(dirname(missing)) && dirname(missing) !== missing) missing = dirname(missing);
  const neighbours = await readdir(dirname(missing)).catch(() => []);
  const others = neighbours.filter((name) => name !== basename(missing));
  const start = origin ? 'the configuration file' : 'the working directory';
  return new InputError({
    ...(origin
      ? { ...origin, message: `There is no file or folder ${displayPath(path)}.` }
      : { file: displayPath(path), message: 'No such file or folder.' }),
    hint:
      didYouMean(basename(missing), others) ??
      packageSuggestion(source) ??
      `Check the path, which is relative to ${start}.`,
  });
}
