import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Cache } from '../../../src/build/cache/index.ts';
import { loadCatalog } from '../../../src/build/plan/catalog.ts';
import { type Offer, offerReader, Offers } from '../../../src/build/plan/read-ahead.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { project, schema } from '../sources/project.ts';

const files = {
  'schemas/a/1.0.0/schema.json': schema('a'),
  'schemas/a/2.0.0/schema.json': schema('a'),
  'schemas/a/3.0.0/schema.json': schema('a', { description: 'Lost \ufffd.' }),
  'schemas/b/1.0.0/schema.json': schema('b'),
};

/** With `isHelped`, a worker reads each offer at once. */
async function read(root: string, { isHelped = false } = {}) {
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const settings = resolveSettings({}, warn, root);
  const { workDir } = settings;
  const offered: Offer[] = [];
  const offers = new Offers(workDir, (all) => {
    offered.push(...all);
    if (isHelped) all.forEach(offerReader(new Cache(workDir)));
  });
  const onRead = vi.spyOn(offers, 'expect');
  const options = { cache: new Cache(workDir), offers };
  const { providers } = await loadCatalog(settings, { warn, progress: () => undefined }, options);
  const digests = providers.flatMap(({ releases }) => releases.map(({ digest }) => digest));
  const messages = warnings.map(({ message }) => message);
  return { result: { digests, messages }, reads: onRead.mock.calls.length, offered, workDir };
}

test('what a worker has read is not read again, and gives the same models and warnings', async () => {
  const alone = await read(project(files));
  const helped = await read(project(files), { isHelped: true });
  expect(alone.result.messages).toHaveLength(1);
  expect(helped.result).toEqual(alone.result);
  expect([alone.reads, helped.reads]).toEqual([4, 2]);
});

test('the build itself reports a fault that a worker has met', async () => {
  const root = project({ ...files, 'schemas/b/1.0.0/schema.json': schema('b', { types: 1 }) });
  await expect(read(root, { isHelped: true })).rejects.toMatchObject({
    problems: [{ file: expect.stringContaining('1.0.0') as string }],
  });
});

test('an offer is withdrawn when the build comes to its release', async () => {
  const { offered, workDir } = await read(project(files));
  expect(offered).toHaveLength(2);
  expect(readdirSync(join(workDir, 'unpacked'))).toEqual([]);
  expect(() => offered.forEach(offerReader(new Cache(workDir)))).not.toThrow();
});

test('nothing is offered when the cache has the releases', async () => {
  const root = project(files);
  await read(root);
  expect((await read(root)).offered).toEqual([]);
});
