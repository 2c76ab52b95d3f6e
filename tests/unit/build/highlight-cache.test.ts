import { expect, onTestFinished, test, vi } from 'vitest';
import { Cache } from '../../../src/build/cache/index.ts';
import { withKeptRuns } from '../../../src/build/render/highlight-cache.ts';
import type { Run } from '../../../src/site/highlight/theme.ts';
import { Workspace } from '../../support/provdoc.ts';

const runsOf = (code: string): Run[] => [
  { className: '', end: 1 },
  { className: 'k', end: 70_000 + code.length },
];

test('the next page at a place tokenizes only the code that is new there', async () => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  async function tokenized(place: string, ...listings: string[]) {
    const tokenize = vi.fn(runsOf);
    const runs = await withKeptRuns(new Cache(workspace.dir), place, async (recall) =>
      listings.map((code) => recall(code, () => tokenize(code))),
    );
    expect(runs).toEqual(listings.map(runsOf));
    return tokenize.mock.calls.flat();
  }
  expect(await tokenized('/a/', 'one', 'three')).toEqual(['one', 'three']);
  expect(await tokenized('/a/', 'four', 'three')).toEqual(['four']);
  expect(await tokenized('/a/', 'four', 'three')).toEqual([]);
  expect(await tokenized('/b/', 'four')).toEqual(['four']);
});
