import { expect, it } from 'vitest';
import { PageContext } from '../../../src/document/page-context.ts';
import { addPulumiDocs } from '../../../src/input/overlays/pulumi-docs/index.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { twinOf } from '../../../src/writers/markdown/twin.ts';
import { contextOf, documentOf } from '../../support/documents.ts';
import { pulumiRelease, sourceFile } from '../../support/releases.ts';

function read(files: Record<string, string>) {
  const box = { inputProperties: { maxSize: { type: 'integer' } } };
  const release = pulumiRelease({ description: 'Boxes.', resources: { 'demo:store:Box': box } });
  const companions = Object.entries(files).map(([path, text]) => ({
    ...sourceFile(path, text),
    bytes: () => Buffer.from(text),
  }));
  const warnings: Problem[] = [];
  addPulumiDocs(release, { companions, warn: (problem) => warnings.push(problem) });
  return { release, warnings };
}

const guideOf = (text: string) => documentOf(read({ 'docs/a.md': text }).release, 'guides/a/');
const markdownOf = (text: string) => twinOf(guideOf(text), { twinned: new Set() });
const fence = (tag: string, code: string) => `\`\`\`${tag}\n${code}\n\`\`\``;
const chooser = (tabs: Record<string, string>) =>
  [
    '{{< chooser language "typescript,python" >}}',
    ...Object.entries(tabs).map(
      ([name, body]) => `{{% choosable language "${name}" %}}\n${body}\n{{% /choosable %}}`,
    ),
    '{{< /chooser >}}',
  ].join('\n');

it('reads the overview, the guides and the logo', () => {
  const { release, warnings } = read({
    'docs/_index.md': '---\ntitle: Demo\nmeta_desc: Keeps things.\n---\nWelcome.',
    'docs/faq.md': '---\ntitle: [\n---\nAsk.',
    'docs/installation-configuration.md': '---\r\ntitle: Setup\r\n---\r\nInstall it.',
    'docs/logo.png': 'png',
  });
  expect(release).toMatchObject({
    description: 'Boxes.\n\nWelcome.',
    summary: 'Keeps things.',
    logo: { extension: 'png', base64: btoa('png') },
    articles: [
      { name: 'installation-configuration', title: 'Setup', description: 'Install it.' },
      { name: 'faq', title: 'FAQ', description: 'Ask.' },
    ],
  });
  expect(warnings.map(({ file }) => file)).toEqual(['docs/faq.md']);
});

it('gives a lone fence the language of its tab', () => {
  const { blocks } = guideOf(
    chooser({ javascript: fence('sh', 'npm i'), python: fence('sh', 'pip') }),
  );
  const snippets = [
    { language: 'typescript', syntax: 'sh', code: 'npm i' },
    { language: 'python', syntax: 'sh', code: 'pip' },
  ];
  expect(blocks).toEqual([{ kind: 'code', snippets }]);
});

it('keeps the files and words of a tab together', () => {
  const text = chooser({
    javascript: fence('js', 'old()'),
    typescript: `${fence('yaml', 'runtime: nodejs')}\n${fence('typescript', 'run()')}`,
    python: 'Use a virtual environment.',
  });
  expect(JSON.stringify(guideOf(text).blocks)).toMatch(
    /"data-lang":"typescript[^]*runtime: nodejs[^]*run\(\)[^]*"data-lang":"python"[^]*virtual[^]*JavaScript[^]*old\(\)/,
  );
  expect(markdownOf(text)).toMatch(/runtime: nodejs[^]*run\(\)/);
});

it.each([
  [
    '{{% notes type="warning" %}}\nMind it.\n\nTwice.\n{{% /notes %}}',
    /warning[^]*> Mind it\.[^]*> Twice\./i,
  ],
  ['{{< details title="x" >}}Kept.{{< /details >}} {{% youtube a %}}', /Kept\./],
  ['{{% choosable os macos %}}\nBrew.\n{{% /choosable %}}', /\*\*macos\*\*\s+Brew\./],
  [
    '[Box]({{< relref "/registry/packages/demo/api-docs/store/box" >}})',
    /\/resources\/store\/Box\//,
  ],
])('shows no shortcode of %j', (text, shown) => {
  expect(markdownOf(text)).toMatch(shown);
  expect(markdownOf(text)).not.toMatch(/[{\uFDD4]/);
});

it('leaves braces in code alone', () => {
  expect(markdownOf(`${fence('text', '{{< a >}}')}\n\n\`{{< b >}}\``)).toMatch(
    /\{\{< a >[^]*\{\{< b >/,
  );
});

it.each([
  [
    '/registry/packages/demo/api-docs/store/box/#maxsize_nodejs',
    '/demo/1/resources/store/Box/#maxSize',
  ],
  ['/registry/packages/demo/a/', '/demo/1/guides/a/'],
  ['/registry/packages/demo/', '/demo/1/'],
  ['/registry/packages/other/', 'https://www.pulumi.com/registry/packages/other/'],
])('leads %s to %s', (url, href) => {
  const { release } = read({ 'docs/a.md': 'Text.' });
  expect(new PageContext(contextOf(release), documentOf(release, '').route).resolveLink(url)).toBe(
    href,
  );
});
