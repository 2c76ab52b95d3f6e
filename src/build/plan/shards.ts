import type { Unit } from './units.ts';

/** `index` counts from 1, as in `--shard 2/3`. */
export interface Shard {
  index: number;
  count: number;
}

/** Every shard plans the whole site, and so divides it in the same way: heaviest units first. */
export function unitsOfShard(units: Unit[], { index, count }: Shard): Unit[] {
  const loads = Array.from({ length: count }, () => 0);
  return units
    .toSorted((left, right) => right.weight - left.weight)
    .filter((unit) => {
      const lightest = loads.indexOf(Math.min(...loads));
      loads[lightest] = (loads[lightest] ?? 0) + unit.weight;
      return lightest === index - 1;
    });
}
