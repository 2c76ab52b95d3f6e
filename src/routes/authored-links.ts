import { ecosystemOf } from '../ecosystems/index.ts';
import { LRUCache } from 'lru-cache';
import type { LanguageId } from '../model/language.ts';
import { ensure } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import type { SymbolKind } from '../model/symbol.ts';
import { percentDecoded } from '../model/text.ts';
import { anchorFinder } from './authored-anchors.ts';
import { leadsTo, readRegistryLink } from './registry-links.ts';
import type { ReleasePage } from './page-kinds.ts';
import type { ReleaseRoutes } from './release-routes.ts';
import type { Release } from '../model/release.ts';
import { linkedPath } from './repository-links.ts';

type AnchorFinder = ReturnType<typeof anchorFinder>;
type PageKind = SymbolKind | 'article';

/** A bridged provider's functions were data sources. */
const lookups: PageKind[] = ['dataSource', 'function'];

const kindsByFolder = new Map<string, PageKind[]>([
  ['r', ['resource']],
  ['resources', ['resource']],
  ['d', lookups],
  ['data-sources', lookups],
  ['ephemeral-resources', ['ephemeralResource']],
  ['list-resources', ['listResource']],
  ['state-stores', ['stateStore']],
  ['actions', ['action']],
  ['functions', ['function']],
  ['guides', ['article']],
  ['how-to-guides', ['article']],
]);

const extensions = /(?:\.(?:html?|mdx?|markdown))+$/;

/**
 * Descriptions keep the links of the site that they were written for, such as `../r/acl_policy.html`
 * and `#nestedblock--rule--match`. This finds the same subject here.
 */
export class AuthoredLinks {
  readonly #routes: ReleaseRoutes;
  readonly #languages: LanguageId[];
  readonly #pages = new Map<string, ReleasePage>();
  readonly #byFile = new Map<string, ReleasePage>();
  readonly #finders = new LRUCache<ReleasePage, AnchorFinder>({ max: 50 });

  constructor(routes: ReleaseRoutes, languages: LanguageId[] = []) {
    this.#routes = routes;
    this.#languages = languages;
    const prefix = ecosystemOf(routes.release).pages.droppedInLinks;
    const add = (kind: string, name: string, page: ReleasePage) =>
      ensure(this.#pages, keyOf(kind, name), () => page);
    const symbols = routes.pages.filter((page) => page.kind === 'symbol');
    for (const page of symbols) {
      const { kind, module, name } = page.symbol;
      if (kind !== 'provider') add(kind, module + name.replace(prefix, ''), page);
    }
    for (const page of symbols) {
      const { kind, module, name } = page.symbol;
      for (const key of [kind, 'api']) add(key, module + name, page);
    }
    for (const page of routes.pages) {
      if (page.kind === 'module') add('api', page.module, page);
      if (page.kind === 'article') add('article', page.article.name, page);
      const file = ownFileOf(routes.release, page);
      if (file) ensure(this.#byFile, stemOf(file), () => page);
    }
  }

  /** Where a link without a scheme leads. One to another provider leads to its registry. */
  resolve(url: string, { whole }: { whole: ReleasePage }): string | undefined {
    const [path = '', fragment = ''] = url.replace(/\?[^#]*/, '').split('#');
    if (path === '') return this.#anchorOn(whole, fragment);
    const link = readRegistryLink(url);
    if (!link) return this.#hrefOf(this.#pageAt(path, whole), fragment);
    // A bridged provider keeps the links of its original, whose name it does not tell.
    const { release } = this.#routes;
    const isBridged = link.ecosystem !== release.ecosystem && link.path.includes('/');
    const page = isBridged || leadsTo(release, link) ? this.#pageAt(link.path) : undefined;
    return this.#hrefOf(page, fragment) ?? link.url;
  }

  /** The page that was made from the file which a link in `from` names. */
  resolveFile(from: string, url: string): string | undefined {
    // Hugo and MkDocs serve a page as a folder, and a link may start from there.
    const page = [from, `${stemOf(from)}/`]
      .flatMap((start) => linkedPath(start, url) ?? [])
      .map((path) => this.#byFile.get(stemOf(path)))
      .find(Boolean);
    return this.#hrefOf(page, url.split('#')[1]);
  }

  /** Our page, for an absolute link to this provider in its registry. */
  resolveAddress(url: string): string | undefined {
    const link = readRegistryLink(url);
    if (!link || !leadsTo(this.#routes.release, link)) return undefined;
    return this.#hrefOf(this.#pageAt(link.path), url.split('#')[1]);
  }

  #hrefOf(page: ReleasePage | undefined, fragment = ''): string | undefined {
    return page && (this.#anchorOn(page, fragment) ?? this.#routes.pageHref(page));
  }

  #anchorOn(page: ReleasePage, fragment: string): string | undefined {
    if (fragment === '') return undefined;
    const find = ensure<ReleasePage, AnchorFinder>(this.#finders, page, () =>
      anchorFinder(this.#routes, page, this.#languages),
    );
    return find(percentDecoded(fragment));
  }

  #pageAt(path: string, from?: ReleasePage): ReleasePage | undefined {
    const steps = path
      .split('/')
      .filter((step) => !/^\.*$/.test(step))
      .map(percentDecoded);
    const find = (kinds: string[], name: string) =>
      kinds.map((kind) => this.#pages.get(keyOf(kind, name))).find(Boolean);
    if (steps[0] === 'api-docs') return find(['api'], steps.slice(1).join(''));

    // Hugo's links may start at the top of the manual.
    const inManual = steps
      .join('/')
      .replace(extensions, '')
      .replace(/\/_?index$/, '');
    const article = (steps.length > 1 || path.startsWith('/')) && find(['article'], inManual);
    if (article) return article;

    const [file = 'index', folder = ''] = steps.reverse();
    const name = file.replace(extensions, '');
    const kinds = kindsByFolder.get(folder);
    if (kinds) return find(kinds, name);
    // Any other link from the top of a site is to that site's own manual.
    if (path.startsWith('/')) return undefined;
    if (/^_?index$/.test(name) && /^(?:docs)?$/.test(folder)) return find(['api'], '');
    // A file's name alone is that of a neighbour.
    const own = from?.kind === 'symbol' ? [from.symbol.kind] : [];
    return find([...(path.startsWith('..') ? [] : own), 'article', 'resource'], name);
  }
}

function ownFileOf(release: Release, page: ReleasePage): string | undefined {
  if (page.kind === 'symbol') return page.symbol.file;
  if (page.kind === 'article') return page.article.file;
  return page.path === '' ? release.file : undefined;
}

/** What all spellings of a page's path share. An index stands for its folder. */
function stemOf(path: string): string {
  return path.replace(extensions, '').replace(/\/(?:_?index|readme)$/i, '');
}

function keyOf(kind: string, name: string): string {
  return `${kind} ${looseName(name.replaceAll('/', ''))}`;
}
