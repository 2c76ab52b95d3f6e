import { expect, test } from 'vitest';
import { dataWithNamespace } from '../../../src/examples/manifest.ts';
import { manifestExample as cdktfExample } from '../../../src/languages/typescript/kubernetes.ts';
import { manifestExample } from '../../../src/languages/yaml/kubernetes.ts';
import { manifestOf, text } from './support.ts';

test('a minimal manifest has its spec, although that is optional', () => {
  const spec = { required: ['image'], properties: { image: text, note: text } };
  expect(manifestExample(manifestOf('minimal', spec)).code.split('\n')).toEqual([
    'apiVersion: example.com/v1',
    'kind: Widget',
    'metadata:',
    '  name: example',
    'spec:',
    '  image: nginx:1.27',
  ]);
});

test.each([
  ['YAML', manifestExample],
  ['TypeScript', cdktfExample],
])('in %s, an empty spec points to the full example', (_language, print) => {
  const spec = { properties: { note: text } };
  expect(print(manifestOf('minimal', spec)).code).toContain('The full example shows more.');
  expect(print(manifestOf('full', spec)).code).not.toContain('full example');
  expect(print(manifestOf('minimal', {})).code).not.toContain('full example');
});

test('a namespaced kind has a namespace for Terraform', () => {
  const { metadata } = dataWithNamespace(manifestOf('minimal', {}));
  expect(metadata).toEqual({ name: 'example', namespace: 'default' });
});

test.each([
  'on',
  'y',
  'No',
  '1:30',
  '0755',
  '0o14',
  '1_000',
  '1e3',
  '~',
  '<<',
  '2030-01-01',
  'a: b',
])('%s is quoted as a key and as a value', (word) => {
  const spec = { required: [word], properties: { [word]: { ...text, enum: [word] } } };
  expect(manifestExample(manifestOf('minimal', spec)).code).toContain(`'${word}': '${word}'`);
});
