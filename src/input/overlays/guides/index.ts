import { posix } from 'node:path';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { InputError, type Warn } from '../../../model/problem.ts';
import type { Release } from '../../../model/release.ts';
import type { Described } from '../../../model/sections.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { readDescription } from '../../../prose/sections.ts';
import { isMarkdown } from '../../file-names.ts';
import { withoutValueTables } from '../chart/readme.ts';
import type { Overlay } from '../overlay.ts';
import { addPictures } from '../pictures.ts';
import { arrange } from './contents.ts';
import type { Include } from './markup.ts';
import { isIndex, type Page, readPage } from './page.ts';
import { navOfSummary } from './summary.ts';

/** What crd-ref-docs, gen-crd-api-reference-docs, crdoc, genref and their like write. */
const generatedReference =
  /^(?:#+ Packages\s+- \[|(?:<p>)?Packages:(?:<\/p>\s*<ul|\s+- \[)|(?:#+ )?Resource Types:?\s+(?:- \[|<ul))|Generated (?:with|by|using) .{0,40}(?:gen-crd-api-reference-docs|crd-ref-docs|crdoc)|^\| Field \| Description \| Scheme \| Required \|/m;
/** Parts of other pages, and the maintainers' own notes. */
const unlistedFolder = /(^|\/)(snippets|_?includes|_?partials|internal|overrides)\//;
const badgeLine =
  /^(?:[ \t]*(?:\[!\[[^\]]*\][([][^)\]]*[)\]]\][([][^)\]]*[)\]]|!\[[^\]]*\]\(http[^)]*\)))+[ \t]*$/gm;

/** A project's own manual becomes the release's guides, and its first page the overview. */
export const addGuides: Overlay = (release, { manual, warn }) => {
  if (!manual) return;
  const { folder } = manual;
  const files = new Map(manual.files.map((file) => [file.path, file]));
  const below = (path: string) => posix.relative(`/${folder}`, `/${path}`);
  /** Each tool has its own idea of where a path starts. */
  const find = (path: string, from: string) =>
    [posix.dirname(from), from.replace(/\.\w+$/, ''), folder, `${folder}/snippets`, '.']
      .concat(['..', '../..', '../../..'].map((up) => `${folder}/${up}/static`))
      .map((start) => files.get(posix.join(start, path)))
      .find(Boolean);

  const contents = files.get(posix.join(folder, 'SUMMARY.md'));
  const pages = manual.files
    .filter((file) => file !== contents)
    .filter(({ path }) => isMarkdown(path) && !unlistedFolder.test(below(path)))
    .flatMap((file) => readPageOrWarn(file, warn, (path) => find(path, file.path)?.text()))
    .filter((page) => page.description && !page.isDraft);
  const inside = pages.filter(
    ({ file, description }) =>
      !below(file).startsWith('../') && !generatedReference.test(description),
  );
  const indexes = inside.filter(({ file }) => isIndex(file) && !below(file).includes('/'));
  const overview =
    indexes.find(({ file }) => /index\.\w+$/.test(file)) ??
    pages.find(({ file }) => /^readme\.md$/i.test(file)) ??
    indexes[0];
  if (overview) {
    const hasValues = release.symbols.some(({ kind }) => kind === 'values');
    const description = hasValues ? withoutValueTables(overview.description) : overview.description;
    addOverview(release, { ...overview, description });
  }

  const mkdocs = manual.files.find(({ path }) => /(^|\/)mkdocs\.ya?ml$/.test(path));
  // The rest of the file may hold Python's tags.
  const nav =
    parsed(mkdocs, warn, /(?<=^nav:).*\n(?:[ \t#-].*\n?|\r?\n)*/m) ??
    navOfSummary(contents?.text() ?? '');
  const guides = inside.filter((page) => page !== overview);
  const articles = arrange(guides, folder, nav, (path) => parsed(files.get(path), warn)).map(
    ({ page: { file, title, summary, description }, folders }) => {
      const path = below(file).replace(/\.\w+$/, '');
      const name = isIndex(file) && path.includes('/') ? posix.dirname(path) : path;
      return { name, file, title, summary, description, ...(folders.length > 0 && { folders }) };
    },
  );
  if (articles.length > 0) release.articles = articles;

  const shown = [...articles, ...(overview ? [{ ...overview, name: '' }] : [])];
  addPictures(release, shown, find);
};

/** A page that cannot be read does not cost the release its reference. */
export function readPageOrWarn(file: SourceFile, warn: Warn, include?: Include): Page[] {
  try {
    return [readPage(file, warn, include)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    error.problems.forEach(warn);
    return [];
  }
}

/** The schema's sentence is about the provider, so it stays on the page. */
export function addOverview(release: Described & Pick<Release, 'summary'>, page: Page): void {
  const own = release.description?.trim() ?? '';
  const body = page.description
    .replace(badgeLine, '')
    .trim()
    .replace(/^# .*\n+/, '');
  const text = body.includes(own) ? body : `${own}\n\n${body}`;
  const { description, sections } = readDescription(text, { kind: 'docs', file: page.file });
  release.description = description;
  release.file = page.file;
  if (sections) release.sections = [...(release.sections ?? []), ...sections];
  if (page.summary) release.summary = page.summary;
}

function parsed(file: SourceFile | undefined, warn: Warn, part = /[^]*/): unknown {
  const text = file && part.exec(file.text().replaceAll('\r', ''))?.[0];
  if (!file || !text?.trim()) return undefined;
  try {
    return load(text, { schema: FAILSAFE_SCHEMA, maxAliases: 0 });
  } catch {
    warn({ file: file.label, message: 'This is not valid YAML, so it does not order the guides.' });
    return undefined;
  }
}
