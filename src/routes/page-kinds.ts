import type { Article } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';

/** A page's `path` is relative to its release and, unless empty, ends with a slash. */
export type ReleasePage =
  | ModulePage
  | ArticlesPage
  | ArticlePage
  | SymbolPage
  | TypesPage
  | ApiChangesPage
  | ContinuationPage;

/** The page that one continues, else itself. */
export function wholeOf(page: ReleasePage): Exclude<ReleasePage, ContinuationPage> {
  return page.kind === 'continuation' ? page.parent : page;
}

/** The root module's page is the provider's overview. */
export interface ModulePage {
  kind: 'module';
  path: string;
  module: string;
  /** Of a symbol that comes in several API versions, a service lists the preferred one. */
  symbols: ApiSymbol[];
  /** Empty unless the module is one API version of a service. */
  apiVersion: string;
}

/** The list of a release's guides. */
interface ArticlesPage {
  kind: 'articles';
  path: string;
  parent: PageAbove;
}

export interface ArticlePage {
  kind: 'article';
  path: string;
  article: Article;
}

export interface SymbolPage {
  kind: 'symbol';
  path: string;
  symbol: ApiSymbol;
}

/** All that a list of types or guides knows of its parent, so that it does not change with the rest. */
export type PageAbove =
  | Omit<ModulePage, 'symbols'>
  | (Omit<SymbolPage, 'symbol'> & {
      symbol: Pick<ApiSymbol, 'kind' | 'token' | 'name' | 'module'>;
    });

/** Types get no page each: the largest providers have more of them than hosts allow files. */
export interface TypesPage {
  kind: 'types';
  path: string;
  /** The only symbol that uses these types, else the module that declares them. */
  parent: PageAbove;
  types: NamedType[];
  /** This page and those that continue it, in order. */
  series: TypesPage[];
}

/** The top rows that its parent has no room for. They keep their anchors. */
export interface ContinuationPage {
  kind: 'continuation';
  path: string;
  parent: ModulePage | SymbolPage | TypesPage;
  /** From 1, as the parent is part 0. */
  part: number;
}

/** What differs between one API version of a symbol and the preferred one. */
export interface ApiChangesPage {
  kind: 'apiChanges';
  path: string;
  parent: SymbolPage;
  preferred: ApiSymbol;
}
