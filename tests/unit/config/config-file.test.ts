import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../../src/input/config/config-file.ts';
import { configJsonSchema } from '../../../src/input/config/schema.ts';
import { describeProblem } from '../../../src/model/problem.ts';

function parse(text: string) {
  const warnings: string[] = [];
  const config = parseConfig(text, 'provdoc.yaml', (problem) =>
    warnings.push(describeProblem(problem)),
  );
  return { config, warnings };
}

describe('provdoc.yaml', () => {
  it.each([
    ['', {}],
    ['# a comment\n---\ntitle: 2024\r\n---\n', { title: '2024' }],
    ['title: on\ndescription:\nproviders:', { title: 'on' }],
    [
      'title: 1.10\nx-a: &a {draft: false}\nfrontMatter: {<<: *a, weight: 5, tags: [a, "1"], next: null}',
      { title: '1.10', frontMatter: { draft: false, weight: 5, tags: ['a', '1'], next: null } },
    ],
    ['x-a: &a {title: T}\nproviders: {p: {<<: *a}}', { providers: { p: { title: 'T' } } }],
    [
      'providers: {p: {versions: [a, {source: b, version: 1.10}]}}',
      { providers: { p: { versions: ['a', { source: 'b', version: '1.10' }] } } },
    ],
    [
      'providers: {p: {versions: [{git: a, path: ./b/c/, limit: 5}]}}',
      { providers: { p: { versions: [{ git: 'a', path: 'b/c', limit: 5 }] } } },
    ],
  ])('reads %j', (text, config) => {
    expect(parse(text)).toEqual({ config, warnings: [] });
  });

  it.each([
    ['titel: T', 'titel', 'Did you mean "title"?'],
    ['providers: {p: {version: [a]}}', 'providers.p.version', 'Did you mean "versions"?'],
    [
      'providers: {p: {versions: [{source: a, tag: b}]}}',
      'providers.p.versions[0].tag',
      'The keys here are source, version, schema, helmValues, examples, docs.',
    ],
    [
      'providers: {p: {versions: [{git: a, tag: b}]}}',
      'providers.p.versions[0].tag',
      'Did you mean "tags"?',
    ],
  ])('warns of the unknown key in %j', (text, place, hint) => {
    expect(parse(text).warnings).toEqual([
      `provdoc.yaml: ${place}: This key is unknown, and is ignored.\n  Hint: ${hint}`,
    ]);
  });

  it.each([
    ['title: a\ntitle: b', 'provdoc.yaml: line 2, column 1: This is not valid YAML'],
    ['title: a\n---\ntitle: b', 'This file holds 2 YAML documents.'],
    ['title:\u00A0a\nbase: b', 'no-break spaces'],
    ['```yaml\ntitle: a\n```', 'Remove the ``` lines'],
    ['- a', 'provdoc.yaml: Expected keys and values, but found a list.'],
    ['title: &a [*a]', 'provdoc.yaml: '],
    ['providers: {p: {versions: a}}', 'providers.p.versions: Expected a list, but found text.'],
    ['providers: {p: {versions: [{version: 1}]}}', 'versions[0].source: A value is missing.'],
    ['providers: {p: {versions: [{source: a, version: latest}]}}', '"latest" cannot label'],
    ['providers: {__proto__: {title: T}}', '"__proto__" cannot name a provider.'],
    ['providers: {p: {versions: [{git: a, limit: 0}]}}', 'limit: This must be a whole number'],
    ['providers: {p: {versions: [{git: a, path: ../b}]}}', 'path: This must be one path inside'],
    ['providers: {p: {versions: [{git: a, tags: [b]}]}}', 'tags: Expected text'],
    ['frontMatter: a', 'frontMatter: Expected keys and values, but found text.'],
    ['frontMatter: [a]', 'frontMatter: Expected keys and values, but found a list.'],
    ['frontMatter: &a {b: *a}', 'frontMatter: An alias here contains itself.'],
    ['site: example.com', 'site: This is not a web address.'],
    ['base: /a/%2E%2E/', 'base: This is not a base path.'],
  ])('refuses %j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});

it('has a current JSON Schema (run scripts/write-config-schema.ts)', () => {
  const file = new URL('../../../provdoc.schema.json', import.meta.url);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(configJsonSchema());
});
