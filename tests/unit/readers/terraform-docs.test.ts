import { describe, expect, test } from 'vitest';
import { TerminalReporter } from '../../../src/cli/terminal-reporter.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { statedIn } from '../../../src/input/overlays/terraform-docs/stated.ts';
import { readInput } from '../../../src/input/read-sources.ts';
import type { Knowledge } from '../../../src/model/knowledge.ts';
import { objectTypesIn, propertiesOf, propertiesOfType } from '../../../src/model/lookup.ts';
import type { Warn } from '../../../src/model/problem.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { PrimitiveName } from '../../../src/model/types.ts';
import { shapesOf } from '../../support/docs-figures.ts';
import { sourceFile } from '../../support/releases.ts';
import { markdownOf } from '../../../src/prose/sections.ts';

const text = { type: 'string', optional: true };
const block = (attributes: object, block_types = {}) => ({
  nesting_mode: 'list',
  block: { attributes, block_types },
});
const box = block(
  { name: { type: 'string', required: true }, size: text, url: { type: 'string', computed: true } },
  {
    lid: block({ name: text, colour: text }, { lock: block({ code: text }) }),
    door: block({ name: text }, { lock: block({ code: text }) }),
  },
);
const schema = { provider: block({ token: text }), resource_schemas: { demo_box: box } };
const boxPage = 'docs/resources/box.md';

function read(files: Record<string, string>, provider?: object, warn: Warn = () => undefined) {
  const all = Object.entries(files).map(([path, content]) => sourceFile(path, content));
  const json = JSON.stringify({ format_version: '1.0', provider_schemas: { demo: provider } });
  const examples = all.filter(({ path }) => path.startsWith('examples/'));
  const input = {
    label: 'demo',
    files: [...(provider ? [sourceFile('schema.json', json)] : []), ...examples],
    companions: all.filter((file) => !examples.includes(file)),
  };
  return readInput(input, warn)[0]?.model as Release;
}

const boxOf = ({ symbols }: Release) => symbols.find(({ token }) => token === 'demo_box');
const listing = (lists: string) => ({
  [boxPage]: `# demo\\_box\n\nA box.\n\n## Argument Reference\n\n${lists}\n`,
});

function described(release: Release): Record<string, string> {
  const walk = (properties: Property[], parent: string): [string, string][] =>
    properties.flatMap(({ name, type, description }) => [
      ...(description ? [[parent + name, description] as [string, string]] : []),
      ...walk(objectTypesIn(release, type).flatMap(propertiesOfType), `${parent}${name}.`),
    ]);
  return Object.fromEntries(walk(release.symbols.flatMap(propertiesOf), ''));
}

describe('pages', () => {
  test.each([
    boxPage,
    'docs/resources/demo_box.md',
    'docs/resources/misnamed.markdown',
    'website/docs/r/box.html.markdown',
    'website/docs/r/box.html.md',
  ])('%s is the page of its resource', (path) => {
    const page = '---\r\nsubcategory: "Storage"\r\n---\r\n# demo\\_box\r\n\r\nA box.\r\n';
    expect(boxOf(read({ [path]: page }, schema))).toMatchObject({
      description: 'A box.',
      category: 'Storage',
    });
  });

  test('the index is the overview, and other pages are articles', () => {
    const release = read(
      {
        'docs/index.md': '# Demo\n\nHello.\n\n## Arguments\n\n* `token` - (Optional) A token.',
        'docs/guides/start.md': '---\npage_title: Demo: first steps\n---\n# Start\n\nGo.',
        'docs/loose.md': '# Loose\n\nText.',
        'docs/cdktf/python/r/box.md': '# demo_box',
      },
      schema,
    );
    expect(release.description).toBe('Hello.');
    expect(described(release)).toEqual({ token: 'A token.' });
    expect(release.articles).toEqual([
      {
        name: 'start',
        file: 'docs/guides/start.md',
        title: 'Demo: first steps',
        description: 'Go.',
      },
      { name: 'loose', file: 'docs/loose.md', title: 'Loose', description: 'Text.' },
    ]);
  });

  test('the prose stays, and an example that both have is shown once', () => {
    const code = '```hcl\nresource "demo_box" "a" {\n# no heading\n}\n```';
    const prose = `A box.\n\n~> Heavy.\n\n## Example Usage\n\n${code}\n\n## Timeouts\n\n- \`create\` - Slow.`;
    const files = {
      [boxPage]: `# demo_box\n\n${prose}\n\n## Attributes Reference\n\n* \`url\` - Where.`,
      'examples/resources/demo_box/resource.tf': 'resource "demo_box" "a" {\n  # no heading\n}',
      'examples/resources/demo_box/import.sh': 'terraform import demo_box.a 1',
    };
    const { description, sections = [] } = boxOf(read(files, schema)) ?? {};
    expect(sections.map(({ role, origin }) => `${role} ${origin.kind}`)).toEqual([
      'example docs',
      'text docs',
      'import sample',
      'import sample',
    ]);
    expect([description, ...sections.map(markdownOf)].join('\n\n')).toBe(
      `${prose}\n\n## Import\n\nFrom the command line:\n\n\`\`\`sh\nterraform import demo_box.a 1\n\`\`\``,
    );
  });

  test('definitions of links keep no heading', () => {
    const release = read(listing('* `name` - See [it].\n\n[it]: a.html'), schema);
    expect(boxOf(release)?.description).toBe('A box.\n\n[it]: a.html');
  });

  test('the docs of another provider are passed over', () => {
    const files = { 'docs/index.md': 'Other.', 'docs/resources/cup.md': '# other_cup' };
    expect(read(files, schema)).toEqual(read({}, schema));
  });
});

describe('lists', () => {
  test.each<[string, Record<string, string>]>([
    ['* `name` - (Required) One\nline.\n\n    More.', { name: 'One\nline.\n\nMore.' }],
    ['- `name` (Required, Beta): A.\n* size - (Optional) B.', { name: '(Beta) A.', size: 'B.' }],
    ['* `name` -\n  (Required)\n  A.', { name: 'A.' }],
    ['* `size` - One of:\n  * `name` - big', { size: 'One of:\n* `name` - big' }],
    ['* `lid` - L.\n  * `name` - N.\n* `name` - M.', { lid: 'L.', 'lid.name': 'N.', name: 'M.' }],
    ['- `name`: `(string: <required>)` - A.', { name: 'A.' }],
    ['- `size` `(string: "big")` - A.', { size: '(default: `"big"`) A.' }],
    ['* `lid.0.colour` - C.', { 'lid.colour': 'C.' }],
    ['The `lid` block supports:\n* `name` - N.', { 'lid.name': 'N.' }],
    ['### Door Options\n\n* `name` - N.', { 'door.name': 'N.' }],
    [
      'The `lock` block supports:\n* `code` - C.',
      { 'lid.lock.code': 'C.', 'door.lock.code': 'C.' },
    ],
    [
      '<a name="nested_lid_lock"></a>The `lock` block has:\n* `code` - C.',
      { 'lid.lock.code': 'C.' },
    ],
    ['* `size` - S.\n\nThe `gone` block supports:\n* `name` - N.', { size: 'S.' }],
    ['The `copied_from_elsewhere` resource supports:\n* `name` - N.', { name: 'N.' }],
    ['* `name` - (Optional) (String) A.', { name: 'A.' }],
    ['* `name` - (Optional/Computed, list of strings) A.', { name: 'A.' }],
    [
      '* `name` - Its name, if any.\n\n## Attributes\n\n* `name` - Its name.',
      { name: 'Its name, if any.' },
    ],
    ['* `name` - See [it][1].\n\n[1]: a.html', { name: 'See [it][1].\n\n[1]: a.html' }],
  ])('%j', (lists, expected) => {
    expect(described(read(listing(lists), schema))).toEqual(expected);
  });

  test('what has no place stays on the page, and only --verbose tells', () => {
    const files = listing(
      '* `name` - (Optional) A.\n* `old` - B.\n\nFor big ones:\n\n* `size` - C.',
    );
    for (const verbose of [false, true]) {
      const lines: string[] = [];
      const output = { write: (line: string) => lines.push(line) };
      const reporter = new TerminalReporter({ verbose, output });
      expect(boxOf(read(files, schema, reporter.warn))?.description).toBe(
        'A box.\n\n## Argument Reference\n\n* `old` - B.\n\nFor big ones:\n\n`size`',
      );
      expect(reporter.warningCount).toBe(0);
      const notes = [
        'note: The docs have no page for provider.demo.\n',
        `note: ${boxPage}: line 8: "old" has no place in the schema of demo_box.\n`,
        `note: ${boxPage}: line 7: "name" is optional here, but required in the schema.\n`,
        `note: ${boxPage}: The schema of demo_box also has door, lid, url.\n`,
      ];
      expect(lines.toSorted()).toEqual(verbose ? notes.toSorted() : []);
    }
  });
});

test.each<[string, PrimitiveName, Knowledge['stated']]>([
  ['Size. Defaults to `5`.', 'number', { default: 5 }],
  ['Size. Defaults to `5`.', 'string', { default: '5' }],
  ['On (default: `true`).', 'boolean', { default: true }],
  [
    'Kind\nDefault value is `A`.\nPossible values are: `A`, `B`.',
    'string',
    { default: 'A', values: ['A', 'B'] },
  ],
  ['Must be one of "a", "b" or "c".', 'string', { values: ['a', 'b', 'c'] }],
  ['Changing this forces a new resource to be created.', 'string', { replaceOnChange: true }],
  ['(Forces new resource) Name.', 'string', { replaceOnChange: true }],
  ['Changing this forces a new resource if it is on.', 'string', undefined],
  ['Defaults to `5` on Linux.', 'number', undefined],
  ['On Linux, defaults to `5`.', 'number', undefined],
  ['Defaults to `name`.', 'string', undefined],
  ['Defaults to `many`.', 'number', undefined],
  ['Valid values are `a`, `b` and others.', 'string', undefined],
  ['Possible values include `a`.', 'string', undefined],
])('%j on a %s states %j', (description, name, expected) => {
  expect(statedIn(description, { kind: 'primitive', name }, ['name'])).toEqual(expected);
});

describe('docs alone', () => {
  const generated = (size: string) => ({
    [boxPage]: [
      '# demo_box (Resource)\n<!-- schema generated by tfplugindocs -->\n## Schema',
      '### Required\n- `lid` (Block Set, Min: 1, Max: 2)',
      `### Optional\n- \`size\` (${size}, Sensitive)\n- \`tags\` (Attributes Map)`,
      '### Read-Only\n- `parts` (List of Object)',
      '### Nested Schema for `lid`\nOptional:\n- `colour` (String)',
      '### Nested Schema for `tags`\nRequired:\n- `on` (Boolean)',
      '### Nested Schema for `parts`\nRead-Only:\n- `ids` (Set of Number)',
    ].join('\n\n'),
  });
  const attributes = {
    size: { ...text, computed: true, sensitive: true },
    tags: {
      optional: true,
      nested_type: { nesting_mode: 'map', attributes: { on: { type: 'bool', required: true } } },
    },
    parts: { computed: true, type: ['list', ['object', { ids: ['set', 'number'] }]] },
  };
  const lid = { ...block({ colour: text }), nesting_mode: 'set', min_items: 1, max_items: 2 };
  const real = { resource_schemas: { demo_box: { version: 2, ...block(attributes, { lid }) } } };
  const changes = (before: Release, after: Release) =>
    diffReleases(before, after).map(({ severity, path, reason }) => [severity, path, reason]);

  test('generated ones give the schema, and real changes', () => {
    const release = read(generated('String'));
    expect(shapesOf(release)).toEqual(shapesOf(read({}, real)));
    expect(changes(release, read({}, real))).toEqual([]);
    expect(changes(read({}, real), release)).toEqual([]);
    expect(diffReleases(read(generated('List of String')), read({}, real))).toMatchObject([
      { severity: 'breaking', kind: 'type-changed', path: 'size' },
    ]);
  });

  test('hand-written ones give changes that no schema proves', () => {
    const before = read(listing('* `name` - (Optional) N.\n* `size` - (Optional) S.'));
    const lists = '* `name` - (Required) N.\n* `lid` - L.\n\nThe `lid` block has:\n* `colour` - C.';
    const after = read(listing(lists));
    expect(described(after)).toEqual({ name: 'N.', lid: 'L.', 'lid.colour': 'C.' });
    expect(diffReleases(before, after)).toMatchObject([
      { severity: 'compatible', may: true, kind: 'property-added', path: 'lid' },
      { severity: 'breaking', may: true, kind: 'required-changed', path: 'name' },
      { severity: 'breaking', may: true, kind: 'property-removed', path: 'size' },
    ]);
    expect(changes(before, read({}, schema))).toEqual([]);
  });

  test('a stray sentence above the first list does not hide the arguments', () => {
    const lists = 'Each `rule` block accepts the following:\n\n* `name` - (Required) N.';
    expect(described(read(listing(lists)))).toEqual({ name: 'N.' });
  });

  test('the lists of blocks that nothing names stay on the page', () => {
    const lists = [
      '### Common\n* `size` - (Required) S.',
      '### Wood\n* `grade` - (Required) Of the wood.',
      '### Steel\n* `grade` - (Required) Of the steel.',
    ];
    const release = read(listing(lists.join('\n\n')));
    expect(described(release)).toEqual({ size: 'S.' });
    expect(release.symbols[0].description).toMatch(/Of the wood[^]*Of the steel/);
  });

  test("the lists of a symbol's editions are all its own", () => {
    const lists = ['1', '2'].map(
      (it) => `## Argument Reference - Edition ${it}\n* \`name\` - (Required) N.`,
    );
    expect(
      Object.keys(described(read({ [boxPage]: `# demo_box\n${lists.join('\n\n')}` }))),
    ).toEqual(['name']);
  });

  test("a name in both a title and an example goes before the file's", () => {
    const page =
      '---\npage_title: demo_big_crate\n---\n# demo_box\n```hcl\nresource "demo_big_crate" "a" {}\n```';
    expect(read({ [boxPage]: page }).symbols[0].name).toBe('demo_big_crate');
  });

  test('a stated fact that changes may break', () => {
    const stating = (size: string) =>
      read(listing(`* \`size\` - Defaults to \`${size}\`.`), schema);
    expect(changes(stating('S'), stating('M'))).toContainEqual([
      'breaking',
      'size',
      'According to the docs: the default changed, so code that leaves it out may behave differently.',
    ]);
    const kinds = diffReleases(read({}, schema), stating('M')).map(({ kind }) => kind);
    expect(kinds).not.toContain('default-changed');
  });
});

describe('blocks that refer to each other', () => {
  const entries = (names: string[]) =>
    names
      .map((name) => `* \`${name}\` - (Optional) A \`${name}\` block as defined below.`)
      .join('\n');
  const section = (name: string, members: string[]) =>
    `\n\nA \`${name}\` block supports the following:\n\n${entries(members)}`;

  test('end where they form a cycle', () => {
    const page = listing(entries(['a']) + section('a', ['b']) + section('b', ['a']));
    expect(Object.keys(described(read(page)))).toEqual(['a', 'a.b', 'a.b.a']);
  });

  test('describe a schema, though they double at each of 24 levels', () => {
    const level = (at: number) => [`a${at}`, `b${at}`];
    const sections = Array.from({ length: 24 }, (_, at) =>
      level(at).map((name) => section(name, level(at + 1))),
    );
    const demo_box = block({}, { a0: block({}, { b1: block({ a2: text }) }) });
    const release = read(listing(entries(level(0)) + sections.flat().join('')), {
      resource_schemas: { demo_box },
    });
    expect(Object.keys(described(release))).toEqual(['a0', 'a0.b1', 'a0.b1.a2']);
  });
});
