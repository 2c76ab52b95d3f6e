import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parseProse } from '../../../src/prose/parse.ts';
import { cases } from '../../support/extremes.ts';

const timeout = 300_000;
let outcomes: string[];

beforeAll(() => {
  const script = path.join(import.meta.dirname, 'limits-process.ts');
  const args = ['--max-old-space-size=256', '--import', 'tsx', script];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout });
  outcomes = [...stdout.split('\n').filter(Boolean), `The process ended here. ${stderr}`];
}, 2 * timeout);

test.each(cases.map(([name, outcome], at) => [name, outcome, at] as const))(
  'in 256 MB: %s',
  (_, outcome, at) => {
    expect(outcomes[at]).toMatch(outcome);
  },
);

test.each([
  ['100,000 characters', 'word '.repeat(20_001)],
  ['5,000 lines', 'a\n'.repeat(5001)],
  ['1,000 Markdown marks', '[a] '.repeat(501)],
  ['40 levels', '- '.repeat(41) + 'a'],
  [undefined, '- [a](#b) and **c**\n'.repeat(500)],
  [undefined, `\`\`\`go\n${'a[0] *= b[0]\n'.repeat(10_000)}\`\`\``],
])('a description is shown as written only past a limit: %s', (limit, description) => {
  const warnings: string[] = [];
  const {
    nodes: [node],
  } = parseProse(
    { description },
    {
      languages: [],
      resolveReference: () => undefined,
      resolveLink: () => undefined,
      warn: (message) => warnings.push(message),
    },
  );
  expect(warnings).toEqual(limit ? [expect.stringContaining(limit)] : []);
  if (limit) expect(node).toMatchObject({ snippets: [{ code: description }] });
});
