import { expect, test } from 'vitest';
import { markdownOf, readDescription } from '../../../src/prose/sections.ts';
import { fencesIn, fencesOfLines } from '../../../src/prose/source/fences.ts';

const origin = { kind: 'docs', file: 'docs/box.md' } as const;

test('a description is read into its text, examples, import and what follows', () => {
  const markdown =
    'A box.\n\n## Example Usage\n### Small\nNote.\n```ts\na\n```\n\n```py\nb\n```\n## Import\nBy id.\n## Limits\nFew.';
  const listings = [
    { syntax: 'ts', code: 'a', inExample: true },
    { syntax: 'py', code: 'b', inExample: true },
  ];
  expect(readDescription(markdown, origin)).toEqual({
    description: 'A box.',
    sections: [
      { role: 'example', heading: { depth: 2, title: 'Example Usage' }, body: [], origin },
      {
        role: 'example',
        heading: { depth: 3, title: 'Small' },
        isSubsection: true,
        body: ['Note.', listings],
        origin,
      },
      { role: 'import', heading: { depth: 2, title: 'Import' }, body: ['By id.'], origin },
      { role: 'text', heading: { depth: 2, title: 'Limits' }, body: ['Few.'], origin },
    ],
  });
});

test.each([
  ['an underlined heading', 'A.\n\nImport\n------\nB.', ['## Import\n\nB.']],
  ['a bold heading', 'A.\n## **Import**\nB.', ['## **Import**\n\nB.']],
  ['Windows line ends', 'A.\r\n## Import\r\nB.', ['## Import\n\nB.']],
  [
    'a line end in the span of a heading',
    'A.\n## Import\n### An<span pulumi-lang-go=" Id\n" pulumi-lang-yaml=" id\n"> id\n</span>B.',
    ['## Import', '### An <span pulumi-lang-go="Id" pulumi-lang-yaml="id">id</span>\n\nB.'],
  ],
  [
    'a line end in the span after a heading',
    'A.\n## Import<span pulumi-lang-go="\nId ">\nid </span>is used.',
    ['## Import\n\n<span pulumi-lang-go="Id">id</span> is used.'],
  ],
  ['a heading in code', 'A.\n```sh\n## Import\n```', undefined],
  ['a heading in a comment', 'A.\n<!--\n## Import\n-->', undefined],
])('sections with %s', (_, markdown, expected) => {
  expect(readDescription(markdown, origin).sections?.map(markdownOf)).toEqual(expected);
});

test.each([
  ['a shorter marker within', '````\n```\n````', ['```']],
  ['a bullet before it', '- ~~~\n  a\n  ~~~', ['  a']],
  ['a marker stuck to its code', '```\na```\nText', ['a']],
  ['no end before the next section', '```\na\n## Import', ['a']],
  ['no end before the next fence', '```ts\na\n```py\nb', ['a', 'b']],
  ['backticks after its marker', '```a``` is a span', []],
])('a fence with %s', (_, text, codes) => {
  expect(fencesIn(text).map(({ code }) => code)).toEqual(codes);
});

test('each line knows its fence', () => {
  const lines = ['a', '```x', '', '```', '```y', '```', 'b'];
  expect(
    fencesOfLines(lines)
      .map((fence) => fence?.tag ?? '-')
      .join(''),
  ).toBe('-xxxyy-');
});

test.each([
  ['## # demo.Box\n\n', 'A box.'],
  [
    '## #<span pulumi-lang-go=" Box\n" pulumi-lang-yaml=" demo.Box\n"> demo.Box\n</span>\n',
    'A box.',
  ],
  ['## # of boxes\n\n', '## # of boxes\n\nA box.'],
])('a description that opens with %j reads %j', (title, description) => {
  expect(readDescription(`${title}A box.\n## Import\nB.`, origin).description).toBe(description);
});
