import { expect, test } from 'vitest';
import { manifestExample } from '../../../src/languages/yaml/kubernetes-example.ts';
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
