import { expect, test } from 'vitest';
import { summarize } from '../../../src/prose/summary.ts';

test.each([
  [
    'Manages a `key`,\ne.g. an [RSA](https://example.com) one. More.',
    'Manages a key, e.g. an RSA one.',
  ],
  ['# Key\n\n> **Note** Beta.\n\n~> Slow.\n\nA key.', 'A key.'],
  ['[![CI](https://example.com/a.svg)](https://example.com)\n\nA key.', 'A key.'],
  ['<p align="center">\n  <img src="a.svg"\n    alt="Logo">\n</p>\n\nA key.', 'A key.'],
  [
    '<p>\n  <a href="https://example.com">\n    <img src="a.svg" alt="Logo">\n  </a>\n</p>\n\nA key.',
    'A key.',
  ],
  ['Writes an <img> tag.', 'Writes an <img> tag.'],
  ['A key\nAzure REST API version: 2023-01-01.', 'A key'],
  ['The<span pulumi-lang-go=" Key "> key </span>of <name>.', 'The key of <name>.'],
  ['## Example Usage\n\nMakes a key.', ''],
  ['', ''],
  ['word '.repeat(5000), `${'word '.repeat(48).trim()}…`],
])('case %#', (description, summary) => {
  expect(summarize(description)).toBe(summary);
});
