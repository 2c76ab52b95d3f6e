import { compareNames } from '../../../model/order.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { SymbolKind } from '../../../model/symbol.ts';
import { kindsByFolder } from '../terraform/examples.ts';

export interface DocsFile {
  file: SourceFile;
  /** The index is about the provider. */
  kind: SymbolKind | 'guide';
  /** Without its folder and extensions. */
  name: string;
}

const folders = new Map<string, DocsFile['kind']>([
  ...kindsByFolder,
  ['r', 'resource'],
  ['d', 'dataSource'],
  ['guides', 'guide'],
]);

/** A provider of one data source once had its page beside the index. */
export const lonePageName = 'data_source';

const loosePages = new Map<string, DocsFile['kind']>([
  ['index', 'provider'],
  [lonePageName, 'dataSource'],
]);

/** Where a repository has both folders, the one with fewer reference pages is for contributors. */
export function docsFilesIn(companions: SourceFile[]): DocsFile[] {
  const sorted = companions.toSorted((left, right) => compareNames(left.path, right.path));
  const [current, legacy] = [filesUnder('docs/', sorted), filesUnder('website/docs/', sorted)];
  const weight = (files: DocsFile[]) => files.filter(({ kind }) => kind !== 'guide').length;
  return weight(legacy) > weight(current) ? legacy : current;
}

export function isAboutSymbol({ kind }: Pick<DocsFile, 'kind'>): boolean {
  return kind !== 'guide' && kind !== 'provider';
}

function filesUnder(root: string, files: SourceFile[]): DocsFile[] {
  return files.flatMap((file) => {
    const path = file.path.startsWith(root) ? file.path.slice(root.length) : '';
    const [, folder, name] =
      /^(?:([^/]+)\/(?:.*\/)?)?([^/]+?)(?:\.html)?\.(?:md|markdown)$/i.exec(path) ?? [];
    // A README is about its folder, and no registry shows it.
    if (name === undefined || /^readme$/i.test(name)) return [];
    const loose = loosePages.get(name) ?? 'guide';
    const kind = folder === undefined ? loose : folders.get(folder);
    return kind ? { file, kind, name } : [];
  });
}
