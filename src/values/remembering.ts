import { LRUCache } from 'lru-cache';

/** Keeps a function's recent results. Schemas repeat their names, patterns and rules a great deal. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const cache = new LRUCache<string, [Result]>({
    max: 5000,
    memoMethod: (text) => [compute(text)],
  });
  return (text) => cache.memo(text)[0];
}
