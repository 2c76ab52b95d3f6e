import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeFiles } from '../../../src/build/folders.ts';
import { markdownFiles } from '../../../src/writers/markdown/index.ts';
import { siteOf } from '../../support/documents.ts';

const definition = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: boxes.example.com }
spec:
  group: example.com
  names: { kind: Box, plural: boxes }
  scope: Namespaced
  versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }]
`;

const dir = mkdtempSync(join(tmpdir(), 'provdoc-'));
afterAll(() => rmSync(dir, { recursive: true }));
writeFiles(join(dir, 'demo'), [
  ['Chart.yaml', 'apiVersion: v2\nname: demo\nversion: 1.0.0\n'],
  ['crds/box.yaml', definition],
  [
    'docs/setup.md',
    '# Setup\n\nSee ![the {plan}](plan.png), ![this](large.png) and ![that](no.png).',
  ],
  ['docs/plan.png', 'plan'],
  ['docs/large.png', 'version https://git-lfs.github.com/spec/v1\n'],
  ['docs/unused.png', 'unused'],
]);
const site = await siteOf(dir, [join(dir, 'demo')]);

test.each([
  ['markdown', false, '../images/'],
  ['starlight', false, '../images/'],
  ['docusaurus', false, '../images/'],
  ['mkdocs', false, '../images/'],
  ['hugo', false, '../../images/'],
  ['markdown', true, './demo/images/'],
  ['hugo', true, './images/'],
] as const)('%s (one file: %s) gets a copy of each image, in %s', (flavour, singleFile, folder) => {
  const name = `provdoc-${hash('sha256', 'plan').slice(0, 32)}.png`;
  const files = new Map(markdownFiles(site, { flavour, singleFile }));
  expect([...files].filter(([path]) => path.endsWith('.png'))).toEqual([
    [`demo/images/${name}`, Buffer.from('plan')],
  ]);
  expect([...files.values()].join()).toContain(
    `See ![the &#123;plan&#125;](${folder}${name}), this and that.`,
  );
});
