import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../../../src/build/cache/work-files.ts';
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

test('generated Markdown shows no image that only a built site holds', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'provdoc-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFiles(join(dir, 'demo'), [
    ['Chart.yaml', 'apiVersion: v2\nname: demo\nversion: 1.0.0\n'],
    ['crds/box.yaml', definition],
    ['docs/setup.md', '# Setup\n\nSee ![the plan](plan.svg) first.'],
    ['docs/plan.svg', '<svg/>'],
  ]);
  const site = await siteOf(dir, [join(dir, 'demo')]);
  const files = [...markdownFiles(site, { flavour: 'markdown' })];
  expect(files.find(([path]) => path.endsWith('setup.md'))?.[1]).toContain('See the plan first.');
});
