import { posix } from 'node:path';
import { isProved, knownAs } from '../../../model/knowledge.ts';
import { distinct } from '../../../model/maps.ts';
import type { Problem } from '../../../model/problem.ts';
import type { Article, Release } from '../../../model/release.ts';
import { type Described, listingsIn } from '../../../model/sections.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import { readDescription, underHeading } from '../../../prose/sections.ts';
import { docsFilesIn, isAboutSymbol } from '../../readers/terraform-docs/files.ts';
import { type Page, readPage } from '../../readers/terraform-docs/page.ts';
import { aliasedBy, declaredIn, subjectsOf } from '../../readers/terraform-docs/subjects.ts';
import type { OverlayInput } from '../overlay.ts';
import { addPictures } from '../pictures.ts';
import { describeProperties } from './describe.ts';

/** Adds the pages of a Terraform provider's `docs/` or `website/docs/`. */
export function addTerraformDocs(release: Release, { companions, warn }: OverlayInput): void {
  const pages = docsFilesIn(companions).map(readPage);
  const pageOf = pagesBySymbol(release, pages);
  // A schema file can hold other providers than the one that the docs are for.
  const isOurs = [...pageOf].some(([, page]) => isAboutSymbol(page));
  if (pages.length === 0 || (!isOurs && pages.some(isAboutSymbol))) return;
  const stated = knownAs('docs', ['default', 'constraints', 'providerReplace']);
  release.known = { ...release.known, ...stated };
  const note = (problem: Problem) => {
    if (isProved('undocumented', release)) warn({ ...problem, isNote: true });
  };

  for (const symbol of release.symbols) {
    const page = pageOf.get(symbol);
    if (!page) {
      note({ message: `The docs have no page for ${symbol.token}.` });
      continue;
    }
    const listed = aliasedBy(page, pages) ?? page;
    const { text: rest, disagreements } = describeProperties(release, symbol, listed);
    const text = listed === page ? rest : page.body;
    for (const problem of disagreements) note({ file: listed.file.label, ...problem });
    if (symbol.kind === 'provider') {
      addPage(release, text, page);
      if (page.summary) release.summary = page.summary;
    } else {
      addPage(symbol, text, page);
      delete symbol.plainText;
      if (page.category) symbol.category = page.category;
    }
  }

  const used = new Set(pageOf.values());
  const others = pages.filter((page) => !used.has(page));
  for (const { file } of others.filter(isAboutSymbol)) {
    note({ file: file.label, message: 'Nothing in the schema takes this page, so it is a guide.' });
  }
  if (others.length > 0) release.articles = articlesOf(others);

  const overview = { name: '', file: release.file, description: release.description ?? '' };
  addPictures(release, [overview, ...(release.articles ?? [])], (url, from) => {
    const path = pathInRepository(url, from, release);
    return companions.find((file) => file.path === path);
  });
}

/** The registry shows no relative image, so pages name their own by its address on GitHub. */
const gitHubFile =
  /^https:\/\/(?:raw\.githubusercontent|github)\.com\/[^/]+\/terraform-provider-([^/]+)\/(?:raw\/|blob\/)?(?:refs\/\w+\/)?[^/]+\/(.+)/;

function pathInRepository(url: string, from: string, { name }: Release): string | undefined {
  const [, provider, path] = gitHubFile.exec(url) ?? [];
  return provider === name ? path : posix.join(posix.dirname(from), url);
}

export function pagesBySymbol({ symbols }: Release, pages: Page[]): Map<ApiSymbol, Page> {
  const byName = new Map(symbols.map((symbol) => [`${symbol.kind} ${symbol.name}`, symbol]));
  const prefixes = distinct(symbols.filter(({ kind }) => kind !== 'function').map(prefixOf));
  const claims = pages.flatMap((page) => {
    const find = (name: string) => byName.get(`${page.kind} ${name}`);
    const names = isAboutSymbol(page)
      ? subjectsOf(page, prefixes, (name) => find(name) !== undefined)
      : ['Provider'];
    return names.flatMap((name) => find(name) ?? []).map((symbol) => ({ symbol, page }));
  });
  // The page that is named after a symbol wins over one that only mentions it.
  const found = new Map<ApiSymbol, Page>();
  for (const { symbol, page } of claims) {
    const isNamed = [page.name, `${prefixOf(symbol)}_${page.name}`].includes(symbol.name);
    if (isNamed || !found.has(symbol)) found.set(symbol, page);
  }
  const used = new Set(found.values());
  for (const page of pages.filter((it) => isAboutSymbol(it) && !used.has(it))) {
    // Its name and title are both wrong, but an example ends with what it is about.
    const symbol = byName.get(`${page.kind} ${declaredIn(page).at(-1)}`);
    if (symbol && !found.has(symbol)) found.set(symbol, page);
  }
  return found;
}

function prefixOf({ name }: ApiSymbol): string {
  return name.replace(/_.*/, '');
}

/** The page's text takes the place of the schema's, but examples that it lacks are kept. */
function addPage(subject: Described, text: string, { summary, file }: Page): void {
  const { description, sections = [] } = readDescription(text, { kind: 'docs', file: file.path });
  subject.file = file.path;
  const hasIntroduction = text !== '' && !text.startsWith('#');
  const introduction = hasIntroduction ? undefined : subject.description?.trim() || summary;
  subject.description = [introduction, description].filter(Boolean).join('\n\n') || undefined;

  const bare = (code: string) => code.replace(/\s+/g, '');
  const shown = bare(text);
  for (const role of ['example', 'import'] as const) {
    const missing = (subject.sections ?? [])
      .filter(
        (it) => it.role === role && listingsIn(it).some(({ code }) => !shown.includes(bare(code))),
      )
      .map((it) => (it.isSubsection ? it : { body: it.body, origin: it.origin }));
    sections.push(...underHeading(role, missing));
  }
  subject.sections = sections.length > 0 ? sections : undefined;
}

function articlesOf(pages: Page[]): Article[] {
  const names = new Set<string>();
  const guidesFirst = pages.toSorted((a, b) => Number(isAboutSymbol(a)) - Number(isAboutSymbol(b)));
  return guidesFirst.map((page) => {
    let name = page.name;
    for (let count = 2; names.has(name); count++) name = `${page.name}-${count}`;
    names.add(name);
    const category = isAboutSymbol(page) ? 'Not in the schema' : page.category;
    return {
      name,
      file: page.file.path,
      title: page.pageTitle ?? page.title ?? page.name,
      ...(category && { category }),
      ...(page.summary && { summary: page.summary }),
      description: page.body,
    };
  });
}
