import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/prose/document.ts';
import { readDescription } from '../../../src/prose/sections.ts';
import { context, show } from './support.ts';

const fence = (tag: string, code: string) => `\`\`\`${tag}\n${code}\n\`\`\`\n`;
const chooser = (fences: string) =>
  `<!--Start PulumiCodeChooser -->\n${fences}<!--End PulumiCodeChooser -->\n`;
const pair = fence('ts', 'a') + fence('py', 'b');
const group = '[typescript:a|python:b]';

test.each<[string, string, Record<string, string>]>([
  [
    'shortcodes',
    `A.\n{{% examples %}}\n## Example Usage\n{{% example %}}\n### One\nText\n${pair}{{% /example %}}\n{{% /examples %}}`,
    { description: '<p>A.</p>', examples: `<h3>One</h3><p>Text</p>${group}` },
  ],
  [
    'shortcodes without a heading',
    `{{% examples %}}\n${pair}{{% /examples %}}`,
    { examples: group },
  ],
  [
    'two choosers',
    `## Example Usage\n${chooser(pair)}${chooser(fence('yaml', 'c'))}`,
    { examples: `${group}[yaml:c]` },
  ],
  ['a repeated language', `## Example Usage\n${pair}${pair}`, { examples: group + group }],
  [
    'a title in the heading',
    `## Example Usage - basic\n${pair}`,
    { examples: `<h3>Basic</h3>${group}` },
  ],
  ['a lone example', `## Example Usage\n${fence('terraform', 'a')}`, { examples: '[hcl:a]' }],
  [
    'illustrations',
    fence('yaml', 'a') + fence('sh', '$ b') + fence('', 'c'),
    { description: '[(yaml):a][(sh):$ b][(text):c]' },
  ],
  [
    'a fence in a list',
    '- a\n\n  ```sh\n  b\n  ```\n- c',
    { description: '<ul><li><p>a</p>[(sh):b]</li><li><p>c</p></li></ul>' },
  ],
  [
    'unclosed fences',
    `## Example Usage\n\`\`\`ts\na\n\`\`\`py\nb\n\n## Import\n${fence('sh', 'c')}`,
    { examples: group, import: '[(sh):c]' },
  ],
  [
    'code less indented than its fence',
    '- a\n  ```sh\nb\n  ```',
    { description: '<ul><li><p>a</p>[(sh):b]</li></ul>' },
  ],
  ['CRLF', `## Example Usage\n${pair}`.replaceAll('\n', '\r\n'), { examples: group }],
  [
    'sections after the examples',
    `## Example Usage\n${pair}## On Linux\n${pair}## Important\nB\n##### Deep\nC\n## Empty\n## Import\n`,
    {
      afterword: '<h3>Important</h3><p>B</p><h4>Deep</h4><p>C</p>',
      examples: `${group}<h3>On Linux</h3>${group}`,
    },
  ],
  ['titles without examples', '## Example Usage\n### One\n### Two\n', {}],
  [
    'break markers',
    '## Import\n```sh<break>\n$ pulumi import a\n<break>```',
    { import: '[(sh):pulumi import a]' },
  ],
  [
    'an import section that the bridge took apart',
    `## Import\n\nUse the\n\nname:\n\nhcl\n\nimport {\n\n  id = 1\n\n}\n\nbash\n\n${fence('sh', '$ a')}`,
    { import: '<p>Use the name:</p>[(hcl):import {\n  id = 1\n}][(sh):a]' },
  ],
])('%s', (_, description, expected) => {
  const parts = Object.entries(
    parseDocument(readDescription(description, { kind: 'schema' }), context),
  ).filter(([, nodes]) => nodes.length > 0);
  expect(Object.fromEntries(parts.map(([name, nodes]) => [name, show(nodes)]))).toEqual(expected);
});

test('headings start at the depth asked for', () => {
  const { description } = parseDocument({ description: '# A\n#### B\nC' }, context, {
    headingDepth: 2,
  });
  expect(show(description)).toBe('<h2>A</h2><h3>B</h3><p>C</p>');
});
