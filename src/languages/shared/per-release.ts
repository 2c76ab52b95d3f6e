import type { Release } from '../../model/release.ts';

/** Makes a table that is computed on first use and lives as long as its release. */
export function perRelease<Table extends object>(
  compute: (release: Release) => Table,
): (release: Release) => Table {
  const tables = new WeakMap<Release, Table>();
  return (release) => {
    let table = tables.get(release);
    if (!table) tables.set(release, (table = compute(release)));
    return table;
  };
}
