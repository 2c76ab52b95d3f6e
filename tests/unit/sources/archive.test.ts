import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { tar, tgz, zip } from './archives.ts';
import { open } from './open.ts';
import { project, workFiles } from './project.ts';

const openArchive = (name: string, content: Buffer) => open(project({ [name]: content }), name);
const wrapped = {
  'top/a.json': 'é',
  'top/sub/b.py': '',
  'top/logo.png': '',
  '__MACOSX/a.json': '',
};
const zipped = await zip(wrapped);
const zipped64 = await zip(wrapped, undefined, true);

describe('an archive', () => {
  it.each([
    ['a.tgz', tgz(wrapped)],
    ['a.TAR.GZ', tgz(wrapped)],
    ['a.tar', tar(wrapped)],
    ['a.zip', zipped],
    ['a.whl', zipped],
  ])('gives the candidate files of %s, without their wrapping folder', async (name, content) => {
    expect(await openArchive(name, content)).toMatchObject({
      layout: ['@ a.json sub/b.py'],
      labels: [expect.stringMatching(`${name}/a.json$`), expect.any(String)],
      texts: ['é', ''],
    });
  });

  it.each([
    ['a.tgz', ['p/a.py', 'p-1.dist-info/RECORD'], ['@ p/a.py']],
    ['a.tgz', ['./1.0/a.json'], ['@1.0 a.json']],
    ['a.tgz', ['all/p/1.0/a.json', 'all/q/2.0/a.json'], ['p@1.0 a.json', 'q@2.0 a.json']],
    ['p/1.0/a.tgz', ['package/a.json'], ['@1.0 a.json']],
  ])('is laid out as a folder is: %s with %j', async (name, paths, layout) => {
    const content = tgz(Object.fromEntries(paths.map((path) => [path, ''])));
    expect(await openArchive(name, content)).toMatchObject({ layout });
  });

  it.each([
    ['prom-op-0.37.0.tgz', '0.37.0'],
    ['crds-v1.2.0-rc.1.tar.gz', 'v1.2.0-rc.1'],
    ['k8s_box-2.0a1-py3-none-any.whl', '2.0a1'],
    ['box_1.2.0_linux_amd64.zip', '1.2.0'],
    ['1.2.0.tgz', '1.2.0'],
    ['build-4711.tgz', undefined],
  ])('suggests a version by the name %s', async (name, version) => {
    expect((await openArchive(name, tgz(wrapped))).likelyVersions).toEqual([version]);
  });

  it('is told from a gzipped schema by its content', async () => {
    const gzipped = gzipSync('{"name": "box"}');
    expect(await openArchive('a.json.gz', gzipped)).toMatchObject({
      layout: ['@ a.json'],
      texts: ['{"name": "box"}'],
    });
    expect((await openArchive('a.gz', tgz(wrapped))).layout).toEqual(['@ a.json sub/b.py']);
    await expect(openArchive('a.json.gz', gzipped.subarray(0, -9))).rejects.toThrow(
      'cannot be unpacked',
    );
  });

  it('keeps large files whole, and leaves none behind', async () => {
    const texts = ['a', 'b'].map((letter) => letter.repeat(300_000));
    const root = project({ 'a.tar': tar({ 'a.json': texts[0] ?? '', 'b.json': texts[1] ?? '' }) });
    expect((await open(root, 'a.tar')).texts).toEqual(texts);
    expect(workFiles(root)).toBe('');
  });

  it.each(['SymbolicLink', 'Link'] as const)('ignores a %s, and says so', async (type) => {
    const content = tgz({ 'a.json': '', 'b.json': { type, linkpath: '../../c.json' } });
    expect(await openArchive('a.tgz', content)).toMatchObject({
      layout: ['@ a.json'],
      warnings: [expect.stringContaining('b.json: This entry is a link')],
    });
  });

  const climbing = Buffer.from(zipped.toString('latin1').replaceAll('top/', '../x'), 'latin1');

  // It holds four entries, so only the stated count can get it refused.
  const crowded = Buffer.from(zipped64);
  const record = crowded.lastIndexOf('PK\x06\x06');
  for (const offset of [24, 32]) crowded.writeBigUInt64LE(500_001n, record + offset);
  const zeros = tgz({ 'a.bin': '\0'.repeat(40_000_000) });

  it.each([
    ['a zip file that states too many entries', crowded, /limit of 500,000 entries/],
    ['too much compression', zeros, /limit of 1,000 to 1\.\n.*unpack it yourself/],
    ['a climbing entry', tgz({ 'a/../../b.json': '' }), /leads outside/],
    ['a climbing entry from Windows', tgz({ '..\\b.json': '' }), /leads outside/],
    ['a climbing zip entry', climbing, /invalid relative path/],
    ['a huge file', tgz({ 'a.json': { size: 6e8 } }), /a\.json: .*limit of 500 MB/],
    ['a huge whole', tgz({ 'a.bin': { size: 5e9 } }), /Unpacked.*limit of 4,000 MB/],
    ['a cut tarball', tgz(wrapped).subarray(0, 120), /cannot be unpacked/],
    ['a cut tar file', tar({ 'a.json': 'x'.repeat(900) }).subarray(0, 1024), /cannot be unpacked/],
    ['a cut zip file', zipped.subarray(0, 120), /cannot be unpacked/],
    ['a web page', Buffer.from('<html>'), /a\.tgz: This archive cannot be unpacked/],
    ['nothing to read', tgz({ 'a.txt': '' }), /holds no schema/],
  ])('refuses %s', async (_, content, message) => {
    await expect(openArchive('a.tgz', content)).rejects.toThrow(message);
  });

  it('does not take a link in a zip file for a file', async () => {
    const content = await zip({ 'a.json': 'b.json' }, 0o120777);
    await expect(openArchive('a.zip', content)).rejects.toThrow('holds no schema');
  });
});
