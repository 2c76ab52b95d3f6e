import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { InputError } from '../../../model/problem.ts';
import { type Visitor, visitTar, visitZip } from './entries.ts';
import { ArchiveRules } from './rules.ts';
import { newScratchFolder } from '../cache.ts';
import { firstBytes, isIgnoredName, segmentsOf } from '../files.ts';
import { isSystemError } from '../refusals.ts';
import { hasInput, isEmpty, scanFolder, walkOptionsOf } from '../folder.ts';
import { type PathHints, releasesIn } from '../layout.ts';
import { checkSize } from '../limits.ts';
import { isRepositoryFile } from '../repository/index.ts';
import { liesInForeignFolder } from '../repository/foreign.ts';
import { type Labeller, wholeFolder } from '../source-files.ts';
import type { ReleaseFiles, SourceContext } from '../source.ts';
import { Tree } from '../tree/index.ts';

interface Unwrapping {
  /** It comes from a registry, and so is read whole. */
  isPublished?: boolean;
  /** Whether a lone folder of this name only wraps the content. */
  isWrapper?: (name: string) => boolean;
}

/** An archive does not say whether a link is to a folder. `LICENSE` and its like are files. */
const likelyFolder = /(^|\/)([a-z][\w-]*|v?\d[\d.]*)$/;

export function isArchiveName(name: string): boolean {
  return /\.(tgz|tar\.gz|tar|zip|whl)$/i.test(name);
}

/** The format of an archive, by its first bytes. */
export function archiveFormat(file: string): 'zip' | 'tar' | undefined {
  const start = firstBytes(file, 262).toString('latin1');
  if (start.startsWith('PK\x03\x04')) return 'zip';
  return start.startsWith('\x1F\x8B') || start.startsWith('ustar', 257) ? 'tar' : undefined;
}

/** The releases in an archive, which is laid out as a folder is. */
export async function openArchive(
  file: string,
  label: string,
  hints: PathHints,
  context: SourceContext,
  unwrapping: Unwrapping = {},
): Promise<ReleaseFiles[]> {
  const { folder, labelOf } = await scan(file, label, context, unwrapping);
  return releasesIn(folder, labelOf).map((release) => ({
    ...release,
    likelyProvider: release.likelyProvider ?? hints.likelyProvider,
    version: release.version ?? hints.version,
  }));
}

/** A package is one release, whatever its folders are called. */
export async function openPackage(
  file: string,
  label: string,
  hints: PathHints,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const { folder, labelOf } = await scan(file, label, context, { isPublished: true });
  return [{ ...wholeFolder(folder, labelOf), ...hints }];
}

async function scan(file: string, label: string, context: SourceContext, unwrapping: Unwrapping) {
  const { tree, labelOf } = await unwrap(file, label, context, unwrapping);
  const folder = scanFolder(tree, context);
  if (!isEmpty(folder)) return { folder, labelOf };
  throw new InputError({ file: label, message: 'This archive holds no schema.' });
}

/** What may be read of an archive, without the one folder that may wrap it. */
export async function unwrap(
  file: string,
  label: string,
  context: SourceContext,
  { isPublished = false, isWrapper = () => true }: Unwrapping,
) {
  const { root, topNames, rules } = await unpack(file, label, context);
  const [top = ''] = topNames.size === 1 ? topNames : [];
  const inside = (whole: Tree) => (isWrapper(top) && whole.folder(top)) || whole;
  const labelOf = labelsBelow(inside(Tree.unpacked(root)).path, label);
  const options = { ...walkOptionsOf(context), labelOf };
  const isEnough = (whole: Tree) => hasInput(inside(whole), context);
  return { tree: inside(Tree.byRules(root, isPublished ? [] : rules, options, isEnough)), labelOf };
}

export function labelsBelow(root: string, label: string): Labeller {
  return (path) => [label, ...relative(root, path).split(sep)].filter(Boolean).join('/');
}

/** Writes the candidate files of an archive to a new folder. No link is ever made. */
export async function unpack(file: string, label: string, context: SourceContext) {
  // The folder's name must not pass for that of a provider.
  const root = join(await newScratchFolder(context), 'releases');
  await mkdir(root);
  const topNames = new Set<string>();
  const charts: string[] = [];
  const ignored = new ArchiveRules(file, root);
  let bytes = 0;

  const visit: Visitor = (entry) => {
    const { path, size, kind } = entry;
    checkSize('unpacked', (bytes += size), label);
    const segments = segmentsInside(path, label);
    const place = segments.join('/');
    const takeRules = ignored.visit(place, entry);
    if (takeRules) return checked(place, size, takeRules);
    const [topName] = segments;
    if (topName === undefined || segments.slice(0, -1).some(isIgnoredName)) return undefined;
    if (!isIgnoredName(topName)) topNames.add(topName);
    const isWanted = context.isCandidateFile(place) || isRepositoryFile(place);
    const isMissed = kind === 'link' && (isWanted || likelyFolder.test(place));
    if (isMissed && !liesInForeignFolder(place))
      context.warn({ file: label, place, message: 'This entry is a link, and is ignored.' });
    if (kind !== 'file' || !isWanted) return undefined;
    if (segments.at(-1) === 'Chart.yaml') charts.push(place.slice(0, -'Chart.yaml'.length));
    return writer(place, size);
  };

  // Helm may read any file of a chart, and which folders are charts is known only at the end.
  const visitCharts: Visitor = ({ path, size, kind }) => {
    const segments = segmentsInside(path, label);
    const place = segments.join('/');
    const isWanted = kind === 'file' && charts.some((chart) => place.startsWith(chart));
    return isWanted && !segments.includes('.git') ? writer(place, size) : undefined;
  };

  function writer(place: string, size: number): ReturnType<Visitor> {
    return checked(place, size, (content) => {
      mkdirSync(dirname(join(root, place)), { recursive: true });
      writeFileSync(join(root, place), content);
    });
  }

  function checked(place: string, size: number, take: ReturnType<Visitor>) {
    checkSize('file', size, `${label}/${place}`);
    return take;
  }

  try {
    const visitAll = archiveFormat(file) === 'zip' ? visitZip : visitTar;
    await visitAll(file, label, visit);
    if (charts.length > 0) await visitAll(file, label, visitCharts);
  } catch (error) {
    if (error instanceof InputError || isSystemError(error)) throw error;
    const message = `This archive cannot be unpacked: ${(error as Error).message}`;
    const hint = 'Check that it is a whole tar, gzipped tar or zip file.';
    throw new InputError({ file: label, message, hint }, { cause: error });
  }
  return { root, topNames, rules: ignored.rules };
}

function segmentsInside(path: string, label: string): string[] {
  const segments = segmentsOf(path);
  if (!/^([/\\]|[a-z]:)|\0/i.test(path) && !segments.includes('..')) return segments;
  throw new InputError({
    file: label,
    place: path,
    message: 'This entry leads outside the archive, so the archive is refused.',
  });
}
