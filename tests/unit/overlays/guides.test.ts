import { expect, test } from 'vitest';
import { addGuides } from '../../../src/input/overlays/guides/index.ts';
import { plainMarkdown } from '../../../src/input/overlays/guides/markup.ts';
import type { Release } from '../../../src/model/release.ts';

function read(texts: Record<string, string>): Release {
  const release: Release = {
    name: 'demo',
    ecosystem: 'kubernetes',
    format: 'crd',
    configuration: [],
    symbols: [],
    types: [],
  };
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    label: path,
    text: () => text,
    bytes: () => Buffer.from(text),
  }));
  addGuides(release, {
    companions: [],
    manual: { folder: 'docs', files },
    warn: ({ message }) => expect.fail(message),
  });
  return release;
}

const contents = (texts: Record<string, string>) =>
  read(texts).articles?.map(({ folders = [], title }) => [...folders, title].join('/'));

test.each([
  ['[A]({{%\nrelref\n"a.md" %}})', '[A](a.md)'],
  ['!!! warning "Mind"\n    Hot.\n\nAfter', '> [!WARNING]\n> **Mind**\n> \n> Hot.\n> \n\nAfter'],
  [':::info\n    Hot.\n:::', '> [!NOTE]\n> Hot.'],
  ['{{% notice tip %}}\nHot.\n{{% /notice %}}', '> [!TIP]\n> Hot.'],
  ['=== "Helm"\n    Run it.', '**Helm**\n\nRun it.'],
  ["```yaml\n{% include 'a.yaml' %}\n```", '```yaml\na: 1\n```'],
  ['{{#include a.yaml}}', 'a: 1'],
  ['```\n!!! note\n```', '```\n!!! note\n```'],
])('rewrites %j', (source, expected) => {
  expect(plainMarkdown(source, () => 'a: 1\n').trim()).toBe(expected);
});

test('nests guides as their folders do, in the order of their weights', () => {
  const pages = {
    'docs/a.md': '# A',
    'docs/spec/v1/x.md': '# X',
    'docs/z.md': '---\nweight: 1\n---\n# Z',
  };
  expect(contents(pages)).toEqual(['Z', 'A', 'Spec/v1/X']);
});

test('follows the nav of mkdocs.yml', () => {
  const nav = 'nav:\n  - Use:\n    - Second: b.md\nother: !!python/name:x\n';
  expect(contents({ 'mkdocs.yml': nav, 'docs/a.md': '# A', 'docs/b.md': '# B' })).toEqual([
    'Use/Second',
    'More/A',
  ]);
});

test('follows SUMMARY.md, which is no guide itself', () => {
  const pages = {
    'docs/SUMMARY.md': '# Summary\n[Z](z.md)\n# Use\n- [Start](./b.md)\n  - [A](a.md)\n- [C](c.md)',
    ...Object.fromEntries(['a', 'b', 'c', 'd', 'z'].map((it) => [`docs/${it}.md`, `# ${it}`])),
  };
  expect(contents(pages)).toEqual(['Z', 'Use/Start/Start', 'Use/Start/A', 'Use/C', 'More/d']);
});

test('links to an included page that is outside the manual', () => {
  const [guide] = read({ 'docs/a.md': '{{#include ../chart/README.md}}' }).articles ?? [];
  expect(guide?.description).toBe('See [chart/README.md](../chart/README.md).');
});

test('leaves out drafts and a generated reference', () => {
  const pages = {
    'docs/api.md': '# API\n\n## Packages\n- [a/v1](#av1)',
    'docs/b.md': '---\ndraft: true\n---\nB',
  };
  expect(contents(pages)).toBeUndefined();
});

test('takes the README as the overview, with the images that it shows', () => {
  const release = read({
    'README.md': '# Demo\nHello ![Plan](docs/a.png)',
    'docs/a.png': 'a',
    'docs/b.png': 'b',
  });
  expect(release.description).toContain('Hello');
  expect(release.pictures?.map(({ file }) => file)).toEqual(['docs/a.png']);
});
