import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planBatches } from '../../../src/build/render/batches.ts';
import type { Unit } from '../../../src/build/plan/units.ts';

const releasesOf = (sizes: number[]) =>
  sizes.map((weight) => ({ kind: 'release', weight, input: {} }) as Unit);

it.each([
  ['starts nothing for no release', [], 4, []],
  ['gathers small releases in one process', [0.1, 0.2, 0.3], 8, [0.6]],
  ['splits a large release among the cores', [8], 4, [2, 2, 2, 2]],
  ['balances releases between the cores', [3, 2, 2, 1], 2, [4, 4]],
  ['takes more rounds to bound memory', [40], 2, [10, 10, 10, 10]],
])('%s', (_, megabytes, cores, expected) => {
  const batches = planBatches(releasesOf(megabytes.map((size) => size * 1e6)), cores);
  const loads = batches.map((batch) => batch.reduce((sum, unit) => sum + unit.weight, 0));
  expect(loads.map((bytes) => bytes / 1e6)).toEqual(expected);
});

it.each([
  ['beside the pages of a small site', 8, ['release search', 'release']],
  ['last and alone on a large site', 24, ['release', 'release', 'search']],
])('indexes %s', (_, megabytes, expected) => {
  const search = { kind: 'search', weight: (megabytes * 1e6) / 4 } as Unit;
  const batches = planBatches([search, ...releasesOf([megabytes * 1e6])], 2);
  expect(batches.map((batch) => batch.map((unit) => unit.kind).join(' '))).toEqual(expected);
});

it('plans each unit of a split release once, and no two in one batch', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 60e6 }));
  const property = fc.property(
    sizes.map(releasesOf),
    fc.integer({ min: 1, max: 16 }),
    (releases, cores) => {
      const batches = planBatches(releases, cores);
      for (const release of releases) {
        const splits = batches.flatMap(
          (batch) => batch.find(({ input }) => input === release.input)?.split ?? [],
        );
        const count = splits[0]?.count ?? 1;
        expect(splits.toSorted((a, b) => a.index - b.index)).toEqual(
          Array.from({ length: count }, (_, index) => ({ index, count })),
        );
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
