import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/prose/document.ts';
import { parseFragment } from '../../../src/prose/fragment.ts';
import { parseProse } from '../../../src/prose/parse.ts';
import { toMdx } from '../../../src/writers/mdx/prose.ts';
import { context, expectSameInMdx, show } from './support.ts';

test.each([
  ['Use **bold**, `code` and [a link](https://example.com).', undefined],
  ['- one\n- two_three', undefined],
  ['Set <name> to ${x}', 'Set \\<name> to $\\{x\\}'],
  ['import the key', '&#105;mport the key'],
  ['<kbd>Ctrl</kbd>', '<p><kbd>Ctrl</kbd></p>'],
  ['Run:\n```sh\nls\n```', 'Run:\n\n<Code />'],
])('writes %j as readable MDX', (description, mdx) => {
  expect(toMdx(parseFragment(description, context), () => '<Code />')).toBe(mdx ?? description);
});

const pieces = [
  ...('*_~`[](){}<>|\\!#&-+=:.@$"\' \n\ta1é😀\u00a0\u2028\0'.match(/./gsu) ?? []),
  ...[
    '\n\n',
    '\n\n',
    ' ',
    ' ',
    'word',
    '**',
    '~~',
    '\r\n',
    '  \n',
    '    ',
    '&amp;',
    '&#10;',
    '&#32;',
  ],
  ...[
    '\n- ',
    '\n  - ',
    '\n1. ',
    '\n2) ',
    '\n> ',
    '\n## ',
    '\n---\n',
    '\n~> ',
    '\n- [x] ',
    '> **Note** ',
  ],
  ...[
    '\nimport x from "y"',
    '\n\nexport const a = 1',
    '${x}',
    '{{y}}',
    '<name>',
    '<script>',
    '{/*',
  ],
  ...[
    'projects/*/secrets/*',
    'a*b*c',
    '~5 to ~10',
    '**b**',
    '*i*',
    '`c`',
    '`a|b`',
    '[^1]',
    '\n[^1]: ',
  ],
  ...['https://example.com/a_b', 'www.example.com', 'a@example.com', '](https://example.com)'],
  ...['](javascript:alert(1))', '![', '](#rule)', '\n```\n', '\n```go\n', '\n## Import\n'],
  ...['\n\n| a | b |\n|---|---|\n| ', '\n\n| | b |\n|-|-|\n| ', ' | ', '<br>', '<!--', '-->'],
  ...['b', 'code', 'kbd', 'ul', 'li', 'p', 'details', 'summary', 'table', 'tr', 'td'].flatMap(
    (name) => [`<${name}>`, `</${name}>`],
  ),
  '<span pulumi-lang-nodejs="`aB`" pulumi-lang-python="`a_b`">`aB`</span>',
  '<span pulumi-lang-nodejs=" aB " pulumi-lang-python=" {a_b} "> aB </span>',
  '{{% ref #/types/a:b:C %}}',
  '{{% example %}}',
];
const descriptions = fc
  .array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' })
  .map((parts) => parts.join(''));
const settings = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 1000) };

test('any description compiles to inert MDX that shows what its HTML shows', async () => {
  await fc.assert(
    fc.asyncProperty(descriptions, async (description) => {
      const nodes = Object.values(parseDocument({ description }, context)).flat();
      expect(JSON.stringify(nodes)).not.toMatch(/[\uFDD0\uFDD1]|"type":"(?:html|code|image)"/);
      await expectSameInMdx(nodes);
    }),
    settings,
  );
});

test('the fast path for words and code spans agrees with the parser', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          fc.string({ maxLength: 4 }),
          fc.constantFrom('`b`', '`*c.d`', ' ', '`', '\n', '\nb'),
        ),
      ),
      (parts) => {
        const description = `a${parts.join('')}`.trim();
        expect(show(parseFragment(description, context))).toBe(
          show(parseProse({ description }, context).nodes),
        );
      },
    ),
    settings,
  );
});
