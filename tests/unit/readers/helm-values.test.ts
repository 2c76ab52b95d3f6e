import { expect, test } from 'vitest';
import { readValues } from '../../../src/input/readers/helm-values/values.ts';
import type { SourceFile } from '../../../src/model/source-file.ts';

const read = (text: string) =>
  readValues({ path: 'values.yaml', label: 'values.yaml', text: () => text } as SourceFile);

test.each([
  ['a: yes', { default: true, type: { name: 'boolean' } }],
  ['a: 0755', { default: 493 }],
  ['a: {}', { type: { kind: 'map' } }],
  ['a: { b: 1 }', { type: { token: 'values#a' } }],
  ['# -- (int) One\n# two\na: 1', { description: 'One\ntwo' }],
])('reads %j', (text, expected) => {
  expect(read(text).inputs).toMatchObject([expected]);
});
