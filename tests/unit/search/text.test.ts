import { expect, test } from 'vitest';
import { pagefindRecords } from '../../../src/writers/search/records.ts';
import { bestPassage } from '../../../src/query/excerpt.ts';
import { parseFragment } from '../../../src/prose/fragment.ts';
import { context } from '../prose/support.ts';
import { documentOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { authoredSections, plainWords } from '../../../src/document/plain-text.ts';
import { findText } from '../../../src/query/full-text.ts';
import { tellingWords } from '../../../src/query/query.ts';
import { parseTask } from '../../../src/query/task-words.ts';

test.each([
  ['A **bold `name`** and _so_ on', 'A bold name and so on'],
  ['Use `*.a_b_c.*` or snake_case_name', 'Use *.a_b_c.* or snake_case_name'],
  ['See [the guide](https://example.com/a_(b)).', 'See the guide.'],
  ['A key. [Reference Page](https://example.com/#key).', 'A key.'],
  ['Set<span pulumi-lang-go=" `PeerName` "> `peer_name` </span>first', 'Set peer_name first'],
  ['~> **Note:** one\n* two\n\n| a | b |\n|---|---|', 'one two a b'],
  ['<!--Start PulumiCodeChooser -->{{% example %}}<name> &amp; <br>x', '<name> & x'],
  ['As {{% ref #/resources/a:index:Vault %}} does', 'As Vault does'],
])('%j reads as %j', (markdown, text) => {
  expect(plainWords(parseFragment(markdown, context), 'typescript')).toBe(text);
});

test('sections take the anchors of their page, and leave code out', () => {
  const markdown = [
    'Intro.\n\n> [!WARNING]\n> Mind.',
    '## Key Rotation\nDaily.',
    '## Example Usage\n### First try\nTry it.\n```sh\n# no heading\n```',
    '## Import\nBy id.',
  ].join('\n\n');
  const sections = authoredSections(
    documentOf(
      pulumiRelease({ resources: { 'demo:index:Box': { description: markdown } } }),
      'resources/Box/',
    ).blocks,
  ).filter(({ text }) => text);
  expect(sections.map(({ anchor, text }) => [anchor, text])).toEqual([
    ['', 'Intro. Mind.'],
    ['key-rotation', 'Daily.'],
    ['first-try', 'Try it.'],
    ['import', 'By id.'],
  ]);
});

test.each([
  ['old key', 'old key'],
  ['it is a key that signs every outgoing request', 'key that signs every outgoing request'],
])('of %j, the full text is searched for %j', (query, sought) => {
  expect(tellingWords(query)).toBe(sought);
});

test('a long task is looked up by its four longest words', () => {
  const task = parseTask('send alerts to a slack channel when a queue is full');
  expect(task?.words).toEqual(['alerts', 'slack', 'channel', 'queue']);
});

test('where no text has the longest words of a query, the others are not looked up', async () => {
  const asked: string[] = [];
  const pagefind = async (text: string) => {
    asked.push(text);
    return { results: [], unfilteredResultCount: 0 };
  };
  expect(await findText(pagefind, 'send alerts to a slack channel', {})).toEqual([]);
  expect(asked).toEqual(['alerts slack channel']);
});

test('a large page becomes several documents with URLs of their own, and text stays text', () => {
  const subject = { kind: 'resource', name: 'A', provider: 'p', module: '', href: 'p/A/' } as const;
  const sections = ['a', 'b'].map((title) => ({ anchor: title, title, text: '<b> '.repeat(2000) }));
  const documents = pagefindRecords([{ subject, members: [], sections }]);
  expect(new Set(documents.map(({ url }) => url)).size).toBe(2);
  expect(documents[0]?.content).not.toContain('<b>');
});

test('half of a surrogate pair does not reach Pagefind', () => {
  const subject = { kind: 'resource', name: 'A', provider: 'p', module: '', href: 'p/A/' } as const;
  const sections = [{ anchor: 'a', title: 'a', text: 'cut \ud83d' }];
  expect(pagefindRecords([{ subject, members: [], sections }])[0]?.content).toContain('cut \ufffd');
});

test('the passage with the phrase beats one with its words, and only the phrase is marked', () => {
  const passage = bestPassage(
    {
      content: 'one. Key of the old kind. two. An old lock takes the old key.',
      anchors: [
        { id: 'one', text: 'one', location: 0 },
        { id: 'two', text: 'two', location: 6 },
      ],
      locations: [1, 4, 8, 12, 13],
    },
    'old key',
  );
  expect(passage?.anchor.id).toBe('two');
  expect(passage?.excerpt.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('')).toBe(
    'An old lock takes the [old] [key.]',
  );
});

test.each([
  [
    'From `samples/a.yaml`.\n\n[Source](https://example.com/a) · [Edit this sample](https://example.com/b)',
    '',
  ],
  ['[Source](https://example.com/resource.tf)', ''],
  ['- `samples/a.yaml`\n- `examples/b/main.tf`', ''],
  ['Copy `main.tf` first.\n\n[Source](https://example.com/a)', 'Copy main.tf first.'],
  ['- `roles/storage.admin`\n- `text/plain`', 'roles/storage.admin text/plain'],
])('a section of %j is indexed as %j', (markdown, text) => {
  const description = `A box.\n\n## Files\n${markdown}`;
  const release = pulumiRelease({ resources: { 'demo:index:Box': { description } } });
  const sections = authoredSections(documentOf(release, 'resources/Box/').blocks);
  expect(sections.find(({ anchor }) => anchor === 'files')?.text).toBe(text);
});

test('a match deep in a list of files is shown with the words before the list', () => {
  const files = Array.from({ length: 60 }, (_, at) => `samples/${at}.yaml`);
  const content = `Files. Apply these in order: ${files.join(' ')}`;
  const anchors = [{ id: 'files', text: 'Files', location: 0 }];
  const passage = bestPassage({ content, anchors, locations: [25] }, '20');
  expect(passage?.excerpt.map(({ text }) => text).join('')).toBe(
    'Apply these in order: … samples/20.yaml',
  );
});

test('the text of a folded example stands under its own title, without its file', () => {
  const examples = ['From `a.yaml`.', 'From `b.yaml`.', 'Keeps a copy.'].map(
    (text, at) => `### Try ${at}\n${text}\n\`\`\`yaml\nsize: ${at}\n\`\`\``,
  );
  const description = ['## Example Usage', ...examples].join('\n\n');
  const release = pulumiRelease({ resources: { 'demo:index:Box': { description } } });
  const sections = authoredSections(documentOf(release, 'resources/Box/').blocks);
  expect(sections.filter(({ text }) => text)).toEqual([
    { anchor: 'try-0', title: 'Try 2', text: 'Keeps a copy.' },
  ]);
});
