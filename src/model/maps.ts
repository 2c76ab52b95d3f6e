export interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The value under a key, which is made and kept if there is none yet. */
export function ensure<Key, Value>(
  map: Store<Key, Value>,
  key: Key,
  make: (key: Key) => NoInfer<Value>,
): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Value;
  const made = make(key);
  map.set(key, made);
  return made;
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  ensure(lists, key, () => []).push(item);
}

/** `Map.groupBy`, which Node 20 lacks. Each group has a first item. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups as Map<Key, [Item, ...Item[]]>;
}

/** As `flatMap`, which takes several times as long. For all the properties of a release. */
export function gather<Item, Part>(items: Item[], partsOf: (item: Item) => Part[]): Part[] {
  const parts: Part[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}

/** Computes once for each object, which must not change, and keeps the result while that lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value) {
  const results = new WeakMap<Key, Value>();
  // Nearly all calls end at `get`, which is quicker here than in a function for all kinds of map.
  return (key: Key): Value => results.get(key) ?? ensure(results, key, compute);
}

/** Makes a value on first use. */
export function lazy<Value>(make: () => Value): () => Value {
  // Dropping `make` frees whatever it refers to.
  let state: { make: () => Value } | { value: Value } = { make };
  return () => ('value' in state ? state : (state = { value: state.make() })).value;
}

/** One item for each key: the last that has it, where the first stood. */
export function distinct<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown = JSON.stringify,
): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** The first item for each key. `onRepeat` hears of the others. */
export function firstOfEach<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  onRepeat?: (item: Item, first: Item) => void,
): Item[] {
  return Array.from(groupBy(items, keyOf).values(), ([first, ...repeats]) => {
    for (const repeat of repeats) onRepeat?.(repeat, first);
    return first;
  });
}

/** The items in order, in groups within a budget. One that is heavier has a group to itself. */
export function inGroups<Item>(items: Item[], budget: number, weigh: (item: Item) => number) {
  const groups: Item[][] = [];
  let room = -1;
  for (const item of items) {
    const weight = weigh(item);
    if (weight > room) {
      groups.push([]);
      room = budget;
    }
    groups.at(-1)?.push(item);
    room -= weight;
  }
  return groups;
}
