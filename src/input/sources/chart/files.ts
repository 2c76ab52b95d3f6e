import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import ignore from 'ignore';
import type { SourceFile } from '../../../model/source-file.ts';
import { isArchiveName } from '../archive/index.ts';
import { visitTar } from '../archive/entries.ts';
import { decodeText, readText } from '../files.ts';
import { checkSize } from '../limits.ts';
import { sourceFile } from '../source-files.ts';
import type { Tree } from '../tree/index.ts';

export interface Chart {
  tree: Tree;
  label: string;
  /** What the paths of its files start with in the release: nothing, or a folder and a slash. */
  prefix: string;
}

/** The files that the source allows and `.helmignore` leaves, with paths from the chart. */
export function filesOf(chart: Chart): SourceFile[] {
  const { tree, label } = chart;
  const folder = tree.path;
  const allowed = tree.filesBelow();
  const packages = allowed
    .filter((path) => posix.basename(path) === 'Chart.yaml')
    .flatMap((path) => packagesIn(folder, posix.join(posix.dirname(path), 'charts')));
  const ignored = ignore({ ignorecase: false }).add(ignoreRulesOf(chart));
  return [...new Set([...allowed, ...packages])]
    .filter((path) => !ignored.ignores(path) && !/(?:^|\/)charts\/_/.test(path))
    .map((path) => sourceFile(join(folder, path), path, posix.join(label, path)));
}

/** Git commonly ignores them, yet they are a part of the chart. No link is followed for them. */
function packagesIn(chart: string, path: string): string[] {
  const folder = join(chart, path);
  if (!existsSync(folder) || !lstatSync(folder).isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^[^.].*\.tgz$/.test(entry.name))
    .map(({ name }) => `${path}/${name}`);
}

/** Helm applies no rules to a package, and its `!` brings no file back. */
function ignoreRulesOf({ tree, label }: Chart): string[] {
  if (isArchiveName(label) || !tree.hasFile('.helmignore')) return [];
  return readText(join(tree.path, '.helmignore'))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !line.startsWith('!'));
}

/** A packaged dependency gives way to its files, at the paths that they would have unpacked. */
export async function withPackagesOpened(files: SourceFile[]): Promise<SourceFile[]> {
  const opened: SourceFile[] = [];
  for (const file of files) {
    if (!isPackage(file) || !file.location) opened.push(file);
    else opened.push(...(await entriesOf(file, file.location).catch(() => [file])));
  }
  return opened;
}

/** One that could not be opened is left to Helm. */
export function isPackage({ path }: SourceFile): boolean {
  return /(?:^|\/)charts\/[^/]+\.tgz$/.test(path);
}

async function entriesOf(file: SourceFile, location: string): Promise<SourceFile[]> {
  const entries: SourceFile[] = [];
  let bytes = 0;
  await visitTar(location, file.label, ({ path, size, kind }) => {
    checkSize('unpacked', (bytes += size), file.label);
    if (kind !== 'file') return undefined;
    return (content) =>
      entries.push({
        path: `${posix.dirname(file.path)}/${posix.normalize(path)}`,
        label: `${file.label}/${path}`,
        text: () => decodeText(content),
      });
  });
  return entries;
}
