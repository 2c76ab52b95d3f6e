import { type Filters, isSymbolKind, kindOf } from '../../../query/entry.ts';
import { findNames } from '../../../query/find-names.ts';
import { wordsOf } from '../../../query/query.ts';
import { type Hit, toHit } from './hit.ts';
import { openNameIndex } from './name-index.ts';

export async function searchNames(query: string, filters: Filters): Promise<Hit[]> {
  const { scan, providers } = await openNameIndex();
  const ids = providers.map(({ id }) => id);
  return (await findNames(scan, query, filters, ids)).map((entry) => toHit(entry, providers));
}

/** A few resources and functions for a name that may not exist. `provider` is a folder's name. */
export async function nearestSymbols(
  query: string,
  provider?: string,
): Promise<Pick<Hit, 'href' | 'title' | 'kind' | 'context'>[]> {
  const { scan, providers } = await openNameIndex();
  const filters = { provider: providers.find(({ id }) => id === provider)?.id };
  const words = wordsOf(query).slice(-6);
  const shorter = words.flatMap((_, at) => [words.slice(0, -at - 1), words.slice(at + 1)]);
  for (const attempt of [query, ...shorter.map((each) => each.join(' '))]) {
    const entries = await findNames(scan, attempt, filters);
    const symbols = entries.filter((entry) => isSymbolKind(kindOf(entry)));
    if (symbols.length > 0) return symbols.slice(0, 5).map((entry) => toHit(entry, providers));
  }
  return [];
}
