import { relative, sep } from 'node:path';
import { lazy } from '../model/maps.ts';
import type { Release, ReleaseFile } from '../model/release.ts';
import type { SourceFile } from '../model/source-file.ts';
import { isMarkdown } from './file-names.ts';
import { isDocumentFile } from './readers/documents/parse.ts';
import type { ReleaseFiles } from './sources/source.ts';
import { checkoutOf } from './sources/tree/ignore-rules.ts';

const generatedMark =
  /^\W*(?:warning\W+)?(?:this file (?:was|is) |code |schema )?(?:auto-?)?(?:generated (?:by|from)|fetched from)|\bDO NOT EDIT\b/im;

/** Records the files that a release's pages come from, and where its repository has them. */
export function locateFiles(release: Release, input: ReleaseFiles): void {
  const { origin, symbols } = release;
  const { files, companions = [] } = input;
  if (!origin) for (const symbol of symbols) delete symbol.schemaFile;
  else {
    if (!input.tagRoot) release.origin = { ...origin, isCheckout: true };
    const [schema, another] = files.filter(({ path }) => isDocumentFile(path));
    if (schema && !another) release.schemaFile = schema.path;
  }

  const hasDocs = [release, ...symbols, ...(release.articles ?? [])].some(({ file }) => file);
  const used = new Set(
    [release, ...symbols].flatMap(({ schemaFile, sections = [] }) => [
      schemaFile,
      ...sections.map((section) => section.origin.file),
    ]),
  );
  const location = input.tree?.path ?? (files[0] ?? companions[0])?.location;
  const root = lazy(() => input.tagRoot ?? (location && checkoutOf(location)));
  const byPath = new Map(
    [...files, ...companions, ...(input.manual?.files ?? [])].map((file) => [file.path, file]),
  );
  const placeOf = (file?: SourceFile) => origin && pathWithin(root(), file?.location);

  const located = [...byPath.values()].flatMap((file): ReleaseFile[] => {
    const { path } = file;
    const isPage = hasDocs && isMarkdown(path);
    if (!isPage && !(origin && used.has(path))) return [];
    const inRepository = placeOf(file);
    if (!inRepository) return [{ path }];
    const template = isPage ? placeOf(byPath.get(templateOf(path))) : undefined;
    const isGenerated = isPage && generatedMark.test(file.text());
    return [{ path, inRepository, editable: template ?? (isGenerated ? undefined : inRepository) }];
  });
  if (located.length > 0) release.files = located;
}

/** What tfplugindocs makes a page from. */
function templateOf(page: string): string {
  return `${page.replace(/^(?:website\/)?docs\//, 'templates/')}.tmpl`;
}

/** Nothing for a file outside, or in a hidden folder, where downloads are kept. */
function pathWithin(root: string | undefined, location: string | undefined): string | undefined {
  if (!root || !location?.startsWith(root + sep)) return undefined;
  const steps = relative(root, location).split(sep);
  return steps.some((step) => step.startsWith('.')) ? undefined : steps.join('/');
}
