import { describe, expect, test } from 'vitest';
import { InputError, type Problem } from '../../../src/model/problem.ts';
import { isCandidateFile, readReleases } from '../../../src/input/readers/index.ts';
import { pulumiRelease, sourceFile } from '../../support/releases.ts';

type Files = Record<string, string>;

function read(files: Files) {
  const sources = Object.entries(files).map(([path, text]) => sourceFile(path, text));
  return readReleases(sources, (problem) => expect.fail(problem.message));
}

function problemsOf(files: Files): Problem[] {
  try {
    read(files);
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
  return expect.fail('The files were accepted.');
}

const json = JSON.stringify({
  name: 'demo',
  resources: { 'demo:index:Box': { description: 'One\n---\nTwo' } },
});
const yaml = `name: demo
resources:
  demo:index:Box:
    description: |-
      One
      ---
      Two
`;

describe('gives the result of a clean schema.json', () => {
  test.each<[string, Files]>([
    ['YAML', { 'schema.yaml': yaml }],
    ['CRLF line ends', { 'schema.yaml': yaml.replaceAll('\n', '\r\n') }],
    ['CRLF inside JSON text', { 'schema.json': json.replaceAll('\\n', '\\r\\n') }],
    ['any name, in capitals', { 'DEMO.YML': yaml, 'README.md': '# Demo' }],
    ['a lone file with no extension', { download: json }],
    ['empty documents', { 'schema.yaml': `---\n---\n${yaml}---\n# The end\n` }],
    ['merge keys', { 'schema.yaml': yaml.replace('name: demo', 'x: &x {name: demo}\n<<: *x') }],
    ['the same schema twice', { 'schema.json': json, 'schema.yaml': yaml }],
    [
      'stray files',
      {
        'schema.json': json,
        '._schema.json': '\0\u0005',
        'empty.json': '',
        'metadata.json': '{"resources": {"demo:index:Box": {}}}',
        'package.json': '{"name": "x", "types": "index.d.ts", "config": {}}',
        'Pulumi.yaml': 'name: app\nruntime: yaml\nresources: {box: {type: demo:Box}}',
        'template.yaml': 'a: {{ b }}: [',
        'tsconfig.json': '{ // Comment\n}',
        'values.yaml': 'name: chart\nresources: {}',
      },
    ],
  ])('%s', (_, files) => {
    expect(read(files)).toEqual(read({ 'schema.json': json }));
  });
});

test('gives a release per provider', () => {
  const releases = read({ 'a.json': json.replaceAll('demo', 'other'), 'b.json': json });
  expect(releases.map(({ name }) => name)).toEqual(['demo', 'other']);
});

test('keeps YAML scalars as they were meant', () => {
  const [release] = read({
    'schema.yaml': `name: demo
version: 1.10
description: 2024-01-01
config:
  variables:
    007: { type: string, default: 1.10 }
    1.0: { type: number, default: 1.10 }
    True: { type: string, default: = }
    on: { type: string, default: on }
`,
  });
  expect(release).toMatchObject({ version: '1.10', description: '2024-01-01' });
  expect(release?.configuration.map((setting) => [setting.name, setting.default])).toEqual([
    ['007', '1.10'],
    ['1.0', 1.1],
    ['on', 'on'],
    ['True', '='],
  ]);
});

const lfsPointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n';

test.each([
  ['UTF-16 without its mark', 'k\0:\0', /not UTF-8.*left out/],
  ['a Git LFS pointer', lfsPointer, /LFS pointer.*left out/],
  ['Latin-1', 'a: 1\nb: caf\ufffd', /^line 2 A character could not be read/],
])('warns of %s beside a schema', (_, text, cause) => {
  const warnings: Problem[] = [];
  const files = [sourceFile('schema.json', json), sourceFile('more.yaml', text)];
  expect(readReleases(files, (problem) => warnings.push(problem))).toHaveLength(1);
  expect(warnings.map(({ file }) => file)).toEqual(['more.yaml']);
  expect(`${warnings[0]?.place} ${warnings[0]?.message}`).toMatch(cause);
});

test('says what to read in the place of a prebuilt cdktf provider', () => {
  const cdktf = { provider: { name: 'example.com/acme/box', version: '3.2.4' } };
  const [problem] = problemsOf({ 'package.json': JSON.stringify({ cdktf }), 'lib/index.d.ts': '' });
  expect(problem?.hint).toMatch(
    /example\.com\/acme\/box 3\.2\.4 .*terraform providers schema -json/,
  );
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
const deepType = `${'{"type":"array","items":'.repeat(5000)}{}${'}'.repeat(5000)}`;

describe('names the file, the place and the cause', () => {
  test.each([
    ['a.json', '{\n  "name": "x",\n}', 'line 3, column 1', /comma too many/],
    ['a.json', '{\n  "a": 1\n  "b": 2}', 'line 3, column 3', /Put a comma/],
    ['a.json', '{"name": "de', 'line 1, column 10', /ends too early/],
    ['a.json', '{"a": [1\n', 'line 1, column 9', /ends too early/],
    ['a.json', '// Note\n{}', 'line 1, column 1', /Remove the comment/],
    ['a.json', '```json\n{}\n```', 'line 1, column 1', /Markdown fence/],
    ['a.json', '{\n<<<<<<< HEAD\n}', 'line 2, column 1', /merge conflict/],
    ['a.json', '['.repeat(100_000), undefined, /Invalid JSON/],
    ['a.json', '{\0}\0', undefined, /UTF-16/],
    ['a.json', lfsPointer, undefined, /git lfs pull/],
    ['a.yaml', '\n', undefined, /empty/],
    ['a.yaml', 'a: 1\na: 2', 'line 2, column 1', /duplicated/],
    ['a.yaml', 'a:\n\tb: 1', 'line 2, column 1', /tab/],
    ['a.yaml', 'a:\u00a0x\nb: 1', 'line 2, column 2', /no-break space/],
    ['a.yaml', 'a: &a [*a]', undefined, /Aliases/],
    ['a.yaml', `a0: &a0 [x]\n${doubling.join('\n')}`, undefined, /Aliases/],
    ['a.json', '[]', 'top level', /not a schema/],
    ['package.json', '{"name": "x", "version": "1.0.0"}', 'top level', /not a schema/],
    ['notes.txt', 'a: b: c', 'top level', /not a schema/],
    ['main.tf', 'resource "a" "b" {}', undefined, /configuration.*providers schema -json/],
    ['a.json', '{"terraform_version": "1.9.0", "planned_values": {}}', undefined, /Terraform plan/],
    ['a.tfstate', '{"terraform_version": "1.9.0", "resources": []}', undefined, /Terraform state/],
    ['a.yaml', 'apiVersion: apps/v1\nkind: Deployment', undefined, /Deployment.*get crds/],
    ['a.yaml', '<!DOCTYPE html>\n<html></html>', undefined, /web page/],
    ['download', '<html></html>', undefined, /web page/],
    ['schema.json', '{"resources": {"a:b:C": {}}}', 'name', /no name/],
    ['schema.json', '{"name": "x", "resources": []}', 'resources', /found a list/],
    ['a.yaml', 'name: x\nmeta: {moduleFormat: "(a"}', 'meta.moduleFormat', /Go regular/],
    [
      'a.json',
      `{"name": "x", "config": {"variables": {"v": ${deepType}}}}`,
      'config.variables.v.items',
      /nested more than/,
    ],
  ])('%s, case %#', (file, text, place, cause) => {
    const [problem] = problemsOf({ [file]: text });
    expect([problem?.file, problem?.place]).toEqual([file, place]);
    expect(problem?.hint).toBeTruthy();
    expect(`${problem?.message} ${problem?.hint}`).toMatch(cause);
  });

  test('of each broken schema beside a sound one', () => {
    const files = { 'a.json': json, 'b.json': '{"inputProperties": {', 'schema.yaml': 'a: [' };
    expect(problemsOf(files).map(({ file }) => file)).toEqual(['b.json', 'schema.yaml']);
  });

  test('of a package that is no SDK', () => {
    const files = Object.entries({
      'index.d.ts': '',
      'package.json': '{}',
      'tsconfig.json': '{,}',
    }).map(([path, text]) => ({ ...sourceFile(path, text), label: `npm:pad@1.0.0/${path}` }));
    expect(() => readReleases(files, () => undefined)).toThrow(
      /^npm:pad@1.0.0: This package is not/,
    );
  });

  test('of two schemas that disagree', () => {
    expect(problemsOf({ 'a.json': json, 'b.json': json.replace('Box', 'Bag') })).toMatchObject([
      { file: 'b.json', message: 'a.json holds a different schema for "demo".' },
    ]);
  });
});

test.each([
  ['schema.json', true],
  ['a/SCHEMA.YML', true],
  ['README.md', false],
  ['schema.json.bak', false],
  ['a/._schema.json', false],
  ['package-lock.json', false],
])('isCandidateFile(%s) is %s', (path, expected) => {
  expect(isCandidateFile(path)).toBe(expected);
});

test.each([
  ['Functions', { Functions: {} }],
  ['resources["a:b:C"].inputproperties', { resources: { 'a:b:C': { inputproperties: {} } } }],
  [
    'functions["a:b:c"].outputs.Properties',
    { functions: { 'a:b:c': { outputs: { Properties: {} } } } },
  ],
  [
    'config.variables.Type.Secret',
    { config: { variables: { Type: { type: 'string', Secret: true } } } },
  ],
])('warns of the capitals in %s', (place, schema) => {
  const warnings: Problem[] = [];
  pulumiRelease(schema, (problem) => warnings.push(problem));
  expect(warnings).toMatchObject([{ place, hint: expect.stringContaining('Did you mean') }]);
});
