import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { open } from './open.ts';
import { project } from './project.ts';

const withFiles = (paths: string[]) => project(Object.fromEntries(paths.map((path) => [path, ''])));

const layoutOf = async (root: string, source: string) => (await open(root, source)).layout;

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
    ['API versions', '.', ['v1/a.json', 'v1beta1/a.json'], ['@ v1/a.json v1beta1/a.json']],
    ['API versions of groups', '.', ['g/v1/a.json', 'h/v2/a.json'], ['@ g/v1/a.json h/v2/a.json']],
    ['a file in an API version', 'v20240601preview/a.py', ['v20240601preview/a.py'], ['@ a.py']],
    [
      'major versions',
      '.',
      ['v1/schema.json', 'v2/schema.json'],
      ['@v1 schema.json', '@v2 schema.json'],
    ],
    [
      'an SDK',
      '.',
      ['package.json', 's/latest/a.py', 't/schema.json'],
      ['@ package.json s/latest/a.py t/schema.json'],
    ],
    ['an unpacked wheel', '.', ['p-1.0.dist-info/RECORD', 'p/latest/a.py'], ['@ p/latest/a.py']],
    [
      'modules of an SDK',
      '.',
      ['a/__init__.py', 'b/__init__.py', 'b/schema.py'],
      ['@ a/__init__.py b/__init__.py b/schema.py'],
    ],
    [
      'SDKs side by side',
      '.',
      ['a/package.json', 'b/package.json'],
      ['a@ package.json', 'b@ package.json'],
    ],
    [
      'a collection with a stray package.json',
      '.',
      ['package.json', 'p/1.0/a.json'],
      ['p@1.0 a.json', '@ package.json'],
    ],
    [
      'a release with examples',
      '.',
      ['a.json', 'examples/1.0/b.json'],
      ['@ a.json examples/1.0/b.json'],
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
    const root = withFiles(['p/1.0/a.json', 'p/.kept/b.json']);
    symlinkSync('.kept', join(root, 'p/2.0'));
    symlinkSync('1.0', join(root, 'p/latest'));
    symlinkSync('..', join(root, 'p/1.0/loop'));
    expect(await layoutOf(root, 'p')).toEqual(['@1.0 a.json', '@2.0 b.json']);
  });

  it('warns of a version folder that holds nothing to read', async () => {
    const root = withFiles(['p/1.0/a.json', 'p/1.1/a.json.gz', 'p/docs/1.0/a.md']);
    const { warnings } = await open(root, 'p');
    expect(warnings).toEqual([expect.stringMatching(/p\/1\.1: This release is left out/)]);
  });

  it('reads a pipe', async () => {
    const root = withFiles(['a.json']);
    execFileSync('mkfifo', [join(root, 'pipe')]);
    const [{ texts }] = await Promise.all([
      open(root, 'pipe'),
      writeFile(join(root, 'pipe'), '{}'),
    ]);
    expect(texts).toEqual(['{}']);
  });

  it('refuses a file past the limit', async () => {
    const root = withFiles(['a.json']);
    truncateSync(join(root, 'a.json'), 500_000_001);
    await expect(open(root, 'a.json')).rejects.toThrow(/a\.json: .* limit of 500 MB/);
  });

  it('drops a byte-order mark', async () => {
    const { texts } = await open(project({ 'a.json': '\uFEFF"é"' }), 'a.json');
    expect(texts).toEqual(['"é"']);
  });

  it.each([
    ['schemaz/1.0', /No such file or folder\.\n {2}Hint: Did you mean "schemas"\?/],
    ['schemas', /This folder holds no schema/],
    ['ftp://user:secret@localhost/a.json', /^Sources that start with "ftp:" are not supported/],
  ])('refuses %s', async (source, message) => {
    await expect(open(withFiles(['schemas/notes.txt']), source)).rejects.toThrow(message);
  });
});
