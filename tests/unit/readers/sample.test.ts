import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/model/problem.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { sourceFile } from '../../support/releases.ts';

const yaml = readFileSync(
  new URL('../../../schemas/lockbox/1.2.0/schema.yaml', import.meta.url),
  'utf8',
);
const json = JSON.stringify(load(yaml, { schema: CORE_SCHEMA.withTags(mergeTag) }));
const runs = { seed: 1, numRuns: 75 };

function readCleanly(path: string, text: string) {
  return readReleases([sourceFile(path, text)], (problem) => expect.fail(problem.message));
}

function expectModelOrClearError(path: string, text: string): void {
  try {
    const releases = readReleases([sourceFile(path, text)], () => undefined);
    expect(JSON.parse(JSON.stringify(releases))).toEqual(releases);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.problems[0]?.file).toBe(path);
  }
}

/** The sample, with each of its values passed through `change`. */
function rewritten(change: (value: unknown) => unknown): string {
  return JSON.stringify(JSON.parse(json, (_, value: unknown) => change(value)));
}

test('the sample reads without a warning, whatever its syntax and the order of its keys', () => {
  const reversed = rewritten((value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value,
  );
  expect(readCleanly('schema.json', reversed)).toEqual(readCleanly('schema.yaml', yaml));
});

test('any value in any place gives a model or a clear error', () => {
  let valueCount = 0;
  JSON.parse(json, () => valueCount++);
  fc.assert(
    fc.property(fc.nat(valueCount), fc.jsonValue({ maxDepth: 2 }), (place, replacement) => {
      let seen = 0;
      const text = rewritten((value) => (seen++ === place ? replacement : value));
      expectModelOrClearError('schema.json', text);
    }),
    runs,
  );
});

test.each([
  ['schema.json', json],
  ['schema.yaml', yaml],
])('%s with a piece cut out gives a model or a clear error', (path, text) => {
  const length = fc.oneof(fc.nat(40), fc.constant(text.length));
  fc.assert(
    fc.property(fc.nat(text.length), length, (start, cut) => {
      expectModelOrClearError(path, text.slice(0, start) + text.slice(start + cut));
    }),
    runs,
  );
});
