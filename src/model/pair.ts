/** One thing as the older and the newer release have it. */
export type Pair<Item> = [before: Item, after: Item];

/** A place in a pair: 0 is before, and 1 is after. */
export type When = 0 | 1;

/** Reads each of a pair. With `when`, other pairs can be read beside it. */
export function both<Item, Value>(
  pair: Pair<Item>,
  read: (item: Item, when: When) => Value,
): Pair<Value> {
  return [read(pair[0], 0), read(pair[1], 1)];
}
