import { expect, test } from 'vitest';
import { outlineOf, rowsIn } from '../../../src/document/outline.ts';
import { mainEcosystemOf } from '../../../src/ecosystems/index.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import { documentOf } from '../../support/documents.ts';

const value = (name: string, more: Partial<Property> = {}): Property => ({
  name,
  type: { kind: 'primitive', name: 'string' },
  required: false,
  ...more,
});
const release: Release = {
  name: 'web',
  ecosystem: 'kubernetes',
  format: 'helm-values',
  configuration: [],
  types: [],
  symbols: [
    {
      kind: 'values',
      token: 'values',
      name: 'values',
      module: '',
      ecosystem: 'helm',
      chart: { name: 'web' },
      inputs: [
        value('host', { section: 'Traffic', default: 'web' }),
        value('script', { default: 'one\ntwo\n' }),
        value('size', { section: 'Disk space' }),
        value('path', { section: 'Traffic' }),
      ],
      outputs: [],
      methods: [],
      aliases: [],
    },
  ],
};
const { blocks } = documentOf(release, 'chart/values/');
const rows = blocks.flatMap(rowsIn);

test('values are grouped by section, and the outline has the sections', () => {
  expect(rows.map(({ anchor }) => anchor)).toEqual(['script', 'host', 'path', 'size']);
  const entries = outlineOf(blocks).find(({ text }) => text === 'Values')?.children;
  expect(entries?.map(({ href }) => href)).toEqual([
    '#script',
    '#traffic:rows',
    '#disk-space:rows',
  ]);
});

test('a default of several lines is listed, and a short one is not', () => {
  const listings = rows.slice(0, 2).map(({ head }) => head().facts[0]?.listing);
  expect(listings).toEqual(['|\n  one\n  two', undefined]);
});

test('a release with only values is labelled Helm', () => {
  expect(mainEcosystemOf(release).label).toBe('Helm');
});
