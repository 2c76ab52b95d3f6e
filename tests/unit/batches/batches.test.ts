import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unitsOfShard } from '../../../src/build/plan/shards.ts';
import type { Unit } from '../../../src/build/plan/units.ts';
import { planBatches, tasksOf, workersFor } from '../../../src/build/render/batches.ts';
import { ReadyQueue } from '../../../src/build/render/ready-queue.ts';

const release = (weight: number, providerRoot = '/a/') =>
  ({ kind: 'release', weight, input: { providerRoot }, addresses: [{}, {}] }) as Unit;

it.each([
  ['one worker for small releases', [0.1, 0.2, 0.1], 8, 1],
  ['a worker on each core for a large release', [8], 4, 4],
])('starts %s', (_, megabytes, cores, expected) => {
  const units = megabytes.map((size) => release(size * 1e6));
  expect(workersFor(units.flatMap(tasksOf), cores)).toBe(expected);
});

it('hands out smaller batches towards the end', () => {
  const sizes = planBatches(tasksOf(release(8e6)), 2).map((batch) => batch.length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect([sizes[0], sizes.at(-1)]).toEqual([8, 1]);
});

it("plans all of a release's pages once and in order, and then its other files", () => {
  const releases = fc.array(fc.integer({ min: 0, max: 2e6 }).map(release), { maxLength: 4 });
  const property = fc.property(releases, fc.integer({ min: 1, max: 16 }), (units, workers) => {
    const tasks = planBatches(units.flatMap(tasksOf), workers).flat();
    for (const unit of units) {
      const shares = tasks.filter((task) => task.unit === unit).map(({ pages }) => pages);
      expect(shares.pop()).toBeUndefined();
      expect([0, ...shares.map((it) => it?.[1])]).toEqual([...shares.map((it) => it?.[0]), 1]);
    }
  });
  fc.assert(property, { seed: 1 });
});

it("keeps a provider's releases in one shard, oldest first", () => {
  const units = [release(1, '/a/'), release(3, '/a/'), release(2, '/b/'), release(1, '/c/')];
  const shards = [1, 2].map((index) => unitsOfShard(units, { index, count: 2 }));
  expect(shards).toEqual([units.slice(0, 2), units.slice(2)]);
});

it('gives an index no batch with the pages that it waits for', () => {
  const batches = planBatches(
    [release(8e6), { kind: 'names', weight: 0 } as Unit].flatMap(tasksOf),
    2,
  );
  expect(batches.at(-1)?.map(({ unit }) => unit.kind)).toEqual(['names']);
});

it('hands out what is ready before what waits, and spares the last for others', async () => {
  let finish!: (item: string) => void;
  const waiting = new Promise<string>((resolve) => (finish = resolve));
  const queue = new ReadyQueue([waiting, Promise.resolve('site'), Promise.resolve('names')]);
  const taken = [await queue.take(1), await queue.take(1), await queue.take(1)];
  const last = [queue.take(), queue.take()];
  finish('search');
  taken.push(...(await Promise.all(last)));
  expect(taken).toEqual(['site', 'names', undefined, 'search', undefined]);
});
