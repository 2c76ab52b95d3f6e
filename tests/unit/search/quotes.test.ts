import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { openSearch, type Search } from '../../../src/build/look-up/search.ts';
import type { Reporter } from '../../../src/model/reporter.ts';
import { nothingFound } from '../../../src/query/next-step.ts';
import { Workspace } from '../../support/provdoc.ts';

const descriptions = {
  Exact: 'Says when to `rotate` keys, by a timer.',
  Stemmed: 'Rotating key material needs a timer.',
  Reversed: 'The keys rotate.',
  Headed: 'A box.\n\n## Audit trail\nEvents go to Slack/Teams by cluster-example.',
  RotateKeys: 'Does it at once.',
  Joined:
    'In brief: time is the point. It has point-in-time recovery, see https://example.com/backups/daily.',
  Spaced: 'Goes back to a point in time.',
  PagerDuty: 'Calls.\n\n## Shifts\nWho is on pager-duty.',
  Scattered: 'In time, a point.',
  Certificate: 'Proves a name.',
};
const resources = Object.fromEntries(
  Object.entries(descriptions).map(([name, description]) => [
    `demo:index:${name}`,
    { description },
  ]),
);

const workspace = new Workspace();
let search: Search;
beforeAll(async () => {
  const schema = { name: 'demo', version: '1.0.0', resources };
  writeFileSync(join(workspace.dir, 'schema.json'), JSON.stringify(schema));
  const reporter: Reporter = { progress: () => undefined, warn: () => undefined };
  search = await openSearch(
    await openLibrary({ sources: ['schema.json'] }, reporter, workspace.dir),
  );
});
afterAll(() => workspace.remove());

test.each([
  ['"rotate keys"', ['Exact']],
  ['“Rotate Keys”', ['Exact']],
  ['"rotating key"', ['Stemmed']],
  ['"rotating"', ['Stemmed']],
  ['"rotated keys"', []],
  ['"rotate keys" timer', ['Exact']],
  ['timer "rotating key"', ['Stemmed']],
  ['"rotate keys" "a timer"', ['Exact']],
  ['"keys rotate" timer', []],
  ['rotate "key"', ['Stemmed']],
  ['resource "demo_certificate" "main" {', ['Certificate']],
  ['"audit trail"', ['Headed › Audit trail']],
  ['"point in time"', ['Spaced', 'Joined']],
  ['"point-in-time"', ['Joined', 'Spaced']],
  ['"pager duty"', ['PagerDuty › Shifts']],
  ['"pager"', ['PagerDuty › Shifts']],
  ['"in time recovery"', ['Joined']],
  ['"example.com/backups"', ['Joined']],
  ['"trail events"', []],
  ['"slack"', ['Headed › Audit trail']],
  ['"by cluster-example"', ['Headed › Audit trail']],
])('%s finds %j', async (query, names) => {
  expect((await search(query)).map(({ name }) => name)).toEqual(names);
});

test.each([
  ['Certificate', 'overview', 'There is 1 result without the filters.'],
  [
    '"rotated keys"',
    undefined,
    expect.stringMatching(/^There are \d results without the quotes.$/),
  ],
  [
    '"timer material"',
    'overview',
    expect.stringMatching(/ without the quotes, without the filters.$/),
  ],
  ['Certfcate', undefined, 'There is 1 result for "Certificate".'],
  ['quux_timer_xyz', undefined, 'There are 2 results for "timer" alone.'],
  ['dynamodb', 'overview', undefined],
])('after %s of the kind %s finds nothing, the advice is %s', async (query, kind, expected) => {
  let advice: string | undefined;
  expect(await search(query, { kind }, (sentence) => (advice = sentence))).toEqual([]);
  expect(advice).toEqual(expected);
});

test.each(['old key', '"old key"'])('%s is reported in one pair of quotes', (query) => {
  expect(nothingFound(query)).toBe('Nothing was found for "old key".');
});
