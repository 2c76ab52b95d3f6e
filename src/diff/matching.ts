import { canonical } from '../model/literals.ts';
import { append } from '../model/maps.ts';
import type { Pair } from '../model/pair.ts';

export interface Matching<Item> {
  pairs: Pair<Item>[];
  removed: Item[];
  added: Item[];
}

/** Pairs items by the first key, what is left by the next, and so on. No key matches nothing. */
export function match<Item>(
  before: readonly Item[],
  after: readonly Item[],
  ...keys: ((item: Item) => unknown)[]
): Matching<Item> {
  const pairs: Pair<Item>[] = [];
  let [removed, added] = [[...before], [...after]];
  for (const keyOf of keys) {
    if (removed.length === 0 || added.length === 0) break;
    if (isAligned(removed, added, keyOf)) {
      for (const [index, item] of removed.entries()) pairs.push([item, added[index] as Item]);
      return { pairs, removed: [], added: [] };
    }
    const waiting = new Map<unknown, number[]>();
    for (const [index, item] of added.entries()) append(waiting, keyOf(item), index);
    waiting.delete(undefined);
    const taken = new Set<number>();
    removed = removed.filter((item) => {
      const index = waiting.get(keyOf(item))?.shift();
      if (index === undefined) return true;
      taken.add(index);
      pairs.push([item, added[index] as Item]);
      return false;
    });
    added = added.filter((_, index) => !taken.has(index));
  }
  return { pairs, removed, added };
}

/** Most lists are unchanged, and then need no index. */
function isAligned<Item>(before: Item[], after: Item[], keyOf: (item: Item) => unknown): boolean {
  return (
    before.length === after.length &&
    before.every((item, index) => {
      const key = keyOf(item);
      return key !== undefined && key === keyOf(after[index] as Item);
    })
  );
}

export function isSame(before: unknown, after: unknown): boolean {
  if (before === after) return true;
  return before !== undefined && after !== undefined && canonical(before) === canonical(after);
}
