import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSource } from '../../../src/sources/index.ts';
import { project } from './project.ts';

const context = { isCandidateFile: (path: string) => path.endsWith('.json') };
const open = (root: string, source: string) => openSource({ source, relativeTo: root }, context);
const withFiles = (paths: string[]) => project(Object.fromEntries(paths.map((path) => [path, ''])));

async function layoutOf(root: string, source: string): Promise<string[]> {
  return (await open(root, source)).map(
    ({ provider = '', version = '', files }) =>
      `${provider}@${version} ${files.map(({ path }) => path).join(' ')}`,
  );
}

describe('a local source', () => {
  it.each([
    ['a file', 'a.json', ['a.json'], ['@ a.json']],
    ['a file in a version folder', '1.2/a.json', ['1.2/a.json'], ['@1.2 a.json']],
    ['a file in a numbered folder', '4711/a.json', ['4711/a.json'], ['@ a.json']],
    ['a version folder', 'p/v1.2/', ['p/v1.2/a.json'], ['@v1.2 a.json']],
    ['a path from Windows', 'p\\1.2', ['p/1.2/a.json'], ['@1.2 a.json']],
    ['one release', '.', ['a.json', 'crds/b.json', 'notes.txt'], ['@ a.json crds/b.json']],
    ['a provider', '.', ['1.0/a.json', 'main/a.json'], ['@1.0 a.json', '@main a.json']],
    [
      'a collection',
      '.',
      ['p/1.0/a.json', 'q/schema.json', 'loose.json'],
      ['p@1.0 a.json', 'q@ schema.json', '@ loose.json'],
    ],
    [
      'a folder with tool folders and a built site',
      '.',
      [
        'a.json',
        '.git/1.0/a.json',
        'node_modules/1.0/a.json',
        'dist/.provdoc-site.json',
        'dist/1.0/a.json',
      ],
      ['@ a.json'],
    ],
  ])('reads %s', async (_, source, paths, expected) => {
    expect(await layoutOf(withFiles(paths), source)).toEqual(expected);
  });

  it('follows links, except loops and a "latest" alias', async () => {
    const root = withFiles(['p/1.0/a.json', 'elsewhere/b.json']);
    symlinkSync('../elsewhere', join(root, 'p/2.0'));
    symlinkSync('1.0', join(root, 'p/latest'));
    symlinkSync('..', join(root, 'p/1.0/loop'));
    expect(await layoutOf(root, 'p')).toEqual(['@1.0 a.json', '@2.0 b.json']);
  });

  it('drops a byte-order mark', async () => {
    const [release] = await open(project({ 'a.json': '\uFEFF"é"' }), 'a.json');
    expect(release?.files[0]?.text()).toBe('"é"');
  });

  it.each([
    ['schemaz/1.0', /No such file or folder\.\n {2}Hint: Did you mean "schemas"\?/],
    ['schemas', /This folder holds no schema/],
    ['ftp://user:secret@localhost/a.json', /^Sources that start with "ftp:" are not supported/],
  ])('refuses %s', async (source, message) => {
    await expect(open(withFiles(['schemas/notes.txt']), source)).rejects.toThrow(message);
  });
});
