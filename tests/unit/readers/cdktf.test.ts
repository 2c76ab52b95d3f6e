import { describe, expect, it } from 'vitest';
import type { Problem } from '../../../src/model/problem.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { fieldsOf } from '../../support/kubernetes.ts';
import { sourceFile } from '../../support/releases.ts';

function read(files: Record<string, string>) {
  const warnings: Problem[] = [];
  const sources = Object.entries(files).map(([path, text]) => sourceFile(path, text));
  const [release] = readReleases(sources, (problem) => warnings.push(problem));
  if (!release) throw new Error('There is no release.');
  return { release, warnings };
}

function declaration(members: string, kind = '"Box"') {
  return `import { Manifest, type ManifestConfig } from "@cdktf/provider-kubernetes/lib/manifest";
export interface BoxConfig extends ManifestConfig {
  manifest: {
    apiVersion?: "demo.example.com/v1";
    kind?: ${kind};
    metadata: { name: string };
    ${members}
  };
}`;
}

const [any, integer, string] = ['any', 'integer', 'string'].map((name) => ({
  kind: 'primitive',
  name,
}));

describe('a member', () => {
  it.each([
    ['a: string;', { type: string, required: true }],
    ['"a"?: number | string;', { type: { kind: 'union', members: [integer, string] } }],
    ['a?: string | null;', { type: { ...string, constraints: { nullable: true } } }],
    ['a?: Record<string, never>;', { type: { kind: 'map', element: any } }],
    [
      'a?: { [key: string]: string[] };',
      { type: { kind: 'map', element: { kind: 'array', element: string } } },
    ],
    ['a?: string & (unknown | unknown);', { type: string }],
    [
      '/**\n * @default 1\n * @enum {string}\n */\na: "1" | "2";',
      {
        default: '1',
        requiredWithDefault: true,
        type: { ...string, constraints: { values: ['1', '2'] } },
      },
    ],
    [
      '/** @default {\n *       "b": true\n *     } */\na: unknown;',
      { default: { b: true }, requiredWithDefault: true, type: any },
    ],
    [
      '/**\n * Format: uri\n * @description In a/*\\/b.\n *\n *     Mail\n *     @home\n */\na?: string;',
      {
        description: 'In a/*/b.\n\nMail\n@home',
        type: { ...string, constraints: { format: 'uri' } },
      },
    ],
  ])('reads %j', (member, property) => {
    const { release, warnings } = read({ 'v1.d.ts': declaration(member) });
    expect(fieldsOf(release).get('a')).toEqual({ name: 'a', required: false, ...property });
    expect(warnings).toEqual([]);
  });

  it('gets a warning for a named type', () => {
    expect(read({ 'v1.d.ts': declaration('a: Other;') }).warnings).toMatchObject([
      { place: 'line 7, column 8' },
    ]);
  });
});

describe('a declaration', () => {
  const text = declaration(
    '/**\n * @description A size.\n *\n * Deprecated: Gone.\n * @default 2\n */\nspec: number;',
  );

  it.each([
    ['as .ts', { 'v1.ts': `${text}\nexport class Box extends Manifest { size = 1; }` }],
    ['on one line', { 'v1.d.ts': text.replace(/\s+/g, ' ') }],
    ['with CRLF', { 'V1.D.TS': text.replaceAll('\n', '\r\n') }],
    ['with CR', { 'v1.d.ts': text.replaceAll('\n', '\r') }],
    ['after the text of a web page', { 'copy.txt': `Version 1.0 · 9 kB\n${text}` }],
    [
      'beside its source and an index',
      { 'v1.d.ts': text, 'v1.ts': text, 'index.ts': 'export {};' },
    ],
  ])('reads the same %s', (_, files) => {
    const expected = read({ 'v1.d.ts': text });
    for (const symbol of expected.release.symbols) symbol.schemaFile = Object.keys(files)[0];
    expect(read(files)).toEqual(expected);
  });

  it('joins others in one release, which knows what it cannot say', () => {
    const { release } = read({ 'a.d.ts': text, 'b.d.ts': declaration('', '"Bag"') });
    expect(release.symbols.map(({ token }) => token)).toEqual([
      'demo.example.com/v1/Bag',
      'demo.example.com/v1/Box',
    ]);
    expect(release.firstLanguage).toBe('typescript');
    expect(release.known).toMatchObject({ default: 'unknown', kindMetadata: 'unknown' });
  });

  it('may nest the whole object under spec', () => {
    const nested = declaration(
      'spec: { apiVersion: string; kind: string; metadata: {}; spec: { size: number } };',
    );
    expect(fieldsOf(read({ 'v1.d.ts': nested }).release).has('spec.size')).toBe(true);
  });

  it.each([
    [declaration('', 'string'), 'does not say which kind'],
    [text.slice(0, -9), 'Syntax error'],
  ])('is refused with the cause: %#', (broken, message) => {
    expect(() => read({ 'v1.d.ts': broken })).toThrow(message);
  });
});
