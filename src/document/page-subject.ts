import { isResource } from '../model/lookup.ts';
import type { ApiSymbol, Resource } from '../model/symbol.ts';
import type { ModulePage } from '../routes/release-pages.ts';
import type { PageContext } from './page-context.ts';

// MDX names its components without types, so these check that each stands on its kind of page.

export function symbolOf({ page }: PageContext): ApiSymbol {
  if (page.kind !== 'symbol') throw new Error(`${page.path} is not the page of a symbol`);
  return page.symbol;
}

export function resourceOf(page: PageContext): Resource {
  const symbol = symbolOf(page);
  if (!isResource(symbol)) throw new Error(`${symbol.token} is not a resource`);
  return symbol;
}

export function moduleOf({ page }: PageContext): ModulePage {
  if (page.kind !== 'module') throw new Error(`${page.path} is not the page of a module`);
  return page;
}
