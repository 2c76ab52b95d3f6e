import { expect, test } from 'vitest';
import { statedIn } from '../../../src/input/overlays/terraform-docs/stated.ts';
import { readInput } from '../../../src/input/read-sources.ts';
import { objectTypesIn, propertiesOf, propertiesOfType } from '../../../src/model/lookup.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import { sourceFile } from '../../support/releases.ts';

function read(lists: string, example = '') {
  const code = example && `\`\`\`hcl\nresource "demo_box" "a" {\n${example}\n}\n\`\`\`\n\n`;
  const page = `# demo_box\n\nA box.\n\n${code}## Argument Reference\n\n${lists}\n`;
  const companions = [sourceFile('docs/resources/box.md', page)];
  const release = readInput({ label: 'demo', files: [], companions }, () => undefined)[0]
    ?.model as Release;
  const walk = (properties: Property[], parent: string): [string, Property][] =>
    properties.flatMap((it) => [
      [parent + it.name, it] as [string, Property],
      ...walk(objectTypesIn(release, it.type).flatMap(propertiesOfType), `${parent}${it.name}.`),
    ]);
  const fields = new Map(walk(release.symbols.flatMap(propertiesOf), ''));
  return { fields, text: release.symbols[0]?.description };
}

const item = (name: string) => `* \`${name}\` - (Optional) Text.\n\n`;
const [lid, code] = [item('lid'), item('code')];

test.each<[string, string, string?]>([
  [`${lid}a single entry in \`lid\` support the following fields:\n\n${code}`, 'lid lid.code'],
  [`${lid}### Hinges\n\n${code}`, 'lid'],
  [`* \`kind\` - See below.\n\n### kind=a\n\n${code}`, 'code kind'],
  [`${lid}Each hinge has these:\n\n${code}`, 'lid'],
  [`${lid}### Hinges\n\n${code}`, 'lid lid.code', '  lid {\n    code = 1\n  }'],
  [`${lid}### Security\n\n${code}`, 'code lid', '  code = 1'],
  [`${lid}The following arguments are common to all lids:\n\n${code}`, 'lid'],
  [`${lid}The following arguments are common to all boxes:\n\n${code}`, 'code lid', '  code = 1'],
  [`${lid}## Ephemeral Attributes\n\nThese are supported for all lids:\n\n${code}`, 'lid'],
  [`### Common Parameters\n\n${code}`, ''],
  [`${lid}## Attributes\n\nThe following attributes are exported for each lid:\n\n${code}`, 'lid'],
  [`${lid}\`lid\` block supports the following\n\n${code}`, 'lid lid.code'],
  [`${lid}### Common Token Arguments\n\n${code}`, 'code lid'],
  [`${lid}The \`door\` block supports:\n\n${code}`, 'door door.code lid'],
  [`${lid}The \`lid\` \`lock\` block supports:\n\n${code}`, 'lid lid.lock lid.lock.code'],
  [`${lid}The \`lid\` block has:\n\n${code}- - -\n\n${item('size')}`, 'lid lid.code size'],
  [
    `${lid}A \`lock\` block has:\n\n${code}A \`lid\` block has:\n\n${item('lock')}`,
    'lid lid.lock lid.lock.code',
  ],
  [
    '* `lid` - With these attributes:\n * `a` - (Optional) A.\n * `b` - (Optional) B.',
    'lid lid.a lid.b',
  ],
  ['* `lid` - It takes the following keys:\n  * `code` - (Optional) Text.', 'lid'],
  ['*\t`lid`\t-\t(Optional) A.\n*\u00a0`code`\u00a0-\u00a0(Optional) B.', 'code lid'],
])('%j has the fields %s', (lists, expected, example) => {
  expect([...read(lists, example).fields.keys()].sort().join(' ')).toBe(expected);
});

test('a list with no sure owner stays as text', () => {
  expect(read(`${lid}### Hinges\n\n${code}`).text).toContain(`### Hinges\n\n${code.trim()}`);
});

test.each([
  [`${lid}~> Heavy.\n\n${code}`, 'lid'],
  [`${lid}${code}~> This attribute is heavy.`, 'code'],
  [`${lid}${code}**Note:** \`lid\` is heavy.`, 'lid'],
])('the note in %j goes with %s', (lists, name) => {
  const { fields, text } = read(lists);
  const noted = [...fields].filter(([, it]) => /heavy/i.test(it.description ?? ''));
  expect([noted.map(([path]) => path), text]).toEqual([[name], 'A box.']);
});

test('a note on all arguments stays, under a heading that says so', () => {
  expect(read(`${lid}All are final.`).text).toBe(
    'A box.\n\n## Notes on the arguments\n\nAll are final.',
  );
});

test("a link to a block's list leads to the block", () => {
  const { fields } = read(`* \`lid\` - See [below](#top-cover).\n\n### Top Cover ###\n\n${code}`);
  expect(fields.get('lid')?.description).toBe('See [below](#lid).');
});

test.each(['(Optional) (**DEPRECATED**)', '(**DEPRECATED**) (Optional)'])('%s', (marks) => {
  expect(read(`* \`lid\` - ${marks} Text.`).fields.get('lid')?.deprecation).toBeDefined();
});

test.each([
  ['Must be one of `ide0..3`, `sata0..5`.', undefined],
  ['Supported values: `1.2|1.3`.', undefined],
  ['Can be `a` or `b`. It can also be `c`.', undefined],
  ['Can be `a` or `b` (or any role).', undefined],
  ['Must be `a`.', undefined],
  ['Access; must be one of `a`, or `b`.', { values: ['a', 'b'] }],
  ['Must be `a` (fast) | `b` (slow).', { values: ['a', 'b'] }],
  ['Can be either `a` *(default)* or `b`.', { default: 'a', values: ['a', 'b'] }],
  ['Mode; this defaults to `a`.', { default: 'a' }],
  ['Mode (defaults\nto `a`).', { default: 'a' }],
])('%j states %j', (text, expected) => {
  expect(statedIn(text, { kind: 'primitive', name: 'string' }, [])).toEqual(expected);
});
