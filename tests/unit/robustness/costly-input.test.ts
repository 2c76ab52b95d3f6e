import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { followsFrom } from '../../../src/diff/rules/proof/cel-follows.ts';
import { readGuide } from '../../../src/input/guides/read-guide.ts';
import { readInput } from '../../../src/input/read-sources.ts';
import { outcomeOf } from '../../../src/values/cel/evaluate.ts';
import type { Problem } from '../../../src/model/problem.ts';
import type { Release } from '../../../src/model/release.ts';
import { sourceFile } from '../../support/releases.ts';
import { project } from '../sources/project.ts';

const times = (count: number, part: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => part(index)).join('');

function read(companions: Record<string, string>, schema?: object) {
  const warnings: Problem[] = [];
  const input = {
    label: 'demo',
    files: schema ? [sourceFile('schema.json', JSON.stringify(schema))] : [],
    companions: Object.entries(companions).map(([path, text]) => sourceFile(path, text)),
  };
  const [release] = readInput(input, (problem) => warnings.push(problem));
  const model = release?.model as Release;
  return { model, types: model.types, warnings };
}

const boxPage = 'docs/resources/box.md';
const opening = '# demo_box\n\n## Argument Reference\n\n';
const pulumi = { name: 'demo', resources: { 'demo:index:Box': {} } };

describe('blocks that share their members', () => {
  const byHand = (level: number) =>
    `* \`a${level}\` - (Optional) A block.\n* \`b${level}\` - (Optional) A block.\n\n` +
    `The \`a${level}\` and \`b${level}\` blocks support:\n\n`;
  const generated = (form: string) => (level: number) =>
    times(
      2,
      (it) =>
        `- \`${'ab'[it]}${level}\` (${form}) (see [below for nested schema](#nestedblock--l${level}))\n`,
    ) +
    `\n<a id="nestedblock--l${level}"></a>\n### Nested Schema for \`l${level}\`\n\nOptional:\n\n`;
  const page = (levels: number, level: typeof byHand) => ({
    [boxPage]: `${opening}${times(levels, level)}* \`last\` - (Optional) The end.\n`,
  });

  test.each([
    ['written by hand', byHand],
    ['generated blocks', generated('Block List')],
    ['generated attributes', generated('Attributes')],
    ['generated objects', generated('List of Object')],
  ])('are one type each: %s', (_, level) => {
    const { types } = read(page(24, level));
    expect(types).toHaveLength(48);
    expect(types.find(({ name }) => name.endsWith('b23'))).toMatchObject({
      properties: [{ name: 'last', description: 'The end.' }],
    });
  });

  test('are compared at their first places', () => {
    const before = page(24, byHand);
    const after = { [boxPage]: before[boxPage].replace('The end.', 'The finish.') };
    const changes = diffReleases(read(before).model, read(after).model);
    expect(changes.map(({ steps }) => steps.at(-1))).toEqual(Array(40).fill('last'));
  });

  test('keep a type for each place while those are few', () => {
    const names = read(page(2, byHand)).types.map(({ name }) => name);
    expect(names).toEqual(['a0', 'a0.a1', 'a0.b1', 'b0', 'b0.a1', 'b0.b1']);
  });

  test('are refused past 50 levels', () => {
    expect(() => read(page(60, byHand))).toThrow(
      /box.md: line 255: Blocks are nested more than 50/,
    );
  });
});

describe('a CEL rule', () => {
  const ten = '[0,1,2,3,4,5,6,7,8,9]';
  const loops = (depth: number, macro: string, core: string, list = ten) =>
    times(depth, (it) => `${list}.${macro}(v${it}, `) + core + ')'.repeat(depth);
  const doubled = (first: string, twice: string) =>
    `cel.bind(v, ${first}, ${`cel.bind(v, ${twice}, `.repeat(40)}v == v${')'.repeat(41)}`;

  test.each([
    ['three loops', loops(3, 'all', 'true'), true],
    ['all pairs of 64', 'self.all(a, self.exists_one(b, a == b && size(self) > 0))', true],
    ['all', loops(10, 'all', 'true'), undefined],
    ['all of self', loops(10, 'all', 'true', 'self'), undefined],
    ['exists', loops(10, 'exists', 'false'), undefined],
    ['map', `size(${loops(10, 'map', '1')}) > 0`, undefined],
    ['an absorbed error', `${loops(10, 'all', 'true')} || true`, undefined],
    ['a growing text', doubled("'ab'", 'v + v'), undefined],
    ['a join', "['a', 'b'].join('-') == 'a-b' && ['a', 'b'].join() == 'ab'", true],
    [
      'a long join',
      `'${'a'.repeat(20_000)}'.split('').join('${'-'.repeat(20_000)}') != ''`,
      undefined,
    ],
    ['a growing list', doubled('[1]', 'v + v'), undefined],
    ['a map of maps', doubled('{1: 1}', '{v: v}'), undefined],
    ['a list of lists', doubled('[1]', '[v, v]'), undefined],
  ])('is evaluated up to a cost: %s', (_, rule, outcome) => {
    const self = Array.from({ length: 64 }, (_, index) => BigInt(index));
    expect(outcomeOf({ rule }, self)).toBe(outcome);
  });

  test('is left unproved when its loops have too many cases', () => {
    const rule = (core: string) => ({
      rule: times(20, (it) => `self.l.exists_one(v${it}, v${it}.a || `) + core + ')'.repeat(20),
    });
    expect(followsFrom([rule('self.a && self.b')], rule('self.b && self.a'))).toBe(false);
  });
});

describe.each([
  ['indented lists', times(1500, (it) => `${'  '.repeat(it)}* \`a\` - (Optional) A.\n`), 205],
  ['numbered lists', times(1500, (it) => `${'   '.repeat(it)}1. A\n`), 205],
  ['lists on one line', `${'- '.repeat(1500)}A`, 5],
  ['quotes', `${'>'.repeat(1500)} A`, 5],
])('%s 1,500 deep', (_, body, line) => {
  const text = opening + body;
  const refusal = `.md: line ${line}: Lists, quotes or other markup are nested more than 200 deep.`;

  test.each([
    [boxPage, undefined],
    ['docs/guides/deep.md', undefined],
    ['docs/_index.md', pulumi],
  ])('are refused in %s', (path, schema) => {
    expect(() => read({ [path]: text }, schema)).toThrow(refusal);
  });

  test('are refused in a guide, unless they are code', () => {
    const root = project({ 'deep.md': text, 'code.md': `~~~\n${text}\n~~~` });
    const guide = (name: string) => readGuide(join(root, name), () => undefined);
    expect(() => guide('deep.md')).toThrow(refusal);
    expect(guide('code.md').tree.children).toMatchObject([{ type: 'code' }]);
  });
});

test.each([
  [boxPage, undefined],
  ['docs/_index.md', pulumi],
])('%s in another encoding gets one warning', (path, schema) => {
  const { warnings } = read({ [path]: `${opening}* \`a\` - (Optional) Caf\ufffd.` }, schema);
  expect(warnings).toMatchObject([
    { file: path, place: 'line 5', message: 'A character could not be read, and shows as \ufffd.' },
  ]);
});
