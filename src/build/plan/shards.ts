import { groupBy } from '../../model/maps.ts';
import type { Unit } from './units.ts';

/** `index` counts from 1, as in `--shard 2/3`. */
export interface Shard {
  index: number;
  count: number;
}

/**
 * Every shard plans the whole site, and so divides it in the same way: heaviest first. A provider's
 * releases stay together, because they share pages, and keep their names, which come from those.
 */
export function unitsOfShard(units: Unit[], { index, count }: Shard): Unit[] {
  const groups = groupBy(units, (unit) =>
    unit.kind === 'release' || unit.kind === 'names' ? unit.input.providerRoot : unit,
  );
  const weightOf = (group: Unit[]) => group.reduce((sum, unit) => sum + unit.weight, 0);
  const loads = Array.from({ length: count }, () => 0);
  return [...groups.values()]
    .sort((left, right) => weightOf(right) - weightOf(left))
    .filter((group) => {
      const lightest = loads.indexOf(Math.min(...loads));
      loads[lightest] = (loads[lightest] ?? 0) + weightOf(group);
      return lightest === index - 1;
    })
    .flat();
}
