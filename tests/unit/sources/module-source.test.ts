import { expect, test } from 'vitest';
import { parseModuleSource } from '../../../src/input/uses/terraform/source.ts';

test.each([
  ['..\\net', { kind: 'local', path: '../net' }],
  ['acme/net/aws', { kind: 'registry', address: 'acme/net/aws', path: '' }],
  [
    'example.com/acme/net/aws//modules/peer',
    { kind: 'registry', address: 'example.com/acme/net/aws', path: 'modules/peer' },
  ],
  [
    'git::https://example.com/net.git//modules/peer?depth=1&ref=v1.2.0',
    { kind: 'git', url: 'https://example.com/net.git', ref: 'v1.2.0', path: 'modules/peer' },
  ],
  ['github.com/acme/net', { kind: 'git', url: 'https://github.com/acme/net', ref: '', path: '' }],
  ['https://example.com/net.zip', { kind: 'other' }],
])('reads the module source %s', (source, expected) => {
  expect(parseModuleSource(source)).toEqual(expected);
});
