import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { readGuide } from '../../../src/input/guides/read-guide.ts';
import { read } from '../../../src/index.ts';
import type { Problem, Warn } from '../../../src/model/problem.ts';
import { Workspace } from '../../support/provdoc.ts';
import { zip } from './archives.ts';
import { open } from './open.ts';
import { project, schema } from './project.ts';
import { serveFiles } from './server.ts';

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const noWarning: Warn = ({ message }) => expect.fail(message);

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', (text) => utf16(text).swap16()],
])('%s with a byte order mark', (_, encode) => {
  const text = '{"a": "é 😀"}';

  it('is read from a file, a gzipped file, an archive and a URL', async () => {
    const bytes = encode(text);
    const files = {
      'a.json': bytes,
      'a.json.gz': gzipSync(bytes),
      'a.zip': await zip({ 'a.json': bytes }),
    };
    const { url } = await serveFiles(new Map([['/a.json', bytes]]));
    for (const source of [...Object.keys(files), `${url}/a.json`])
      expect((await open(project(files), source)).texts, source).toEqual([text]);
  });

  it('is read as the configuration and as a guide', () => {
    const root = project({ 'provdoc.yaml': encode('title: Café'), 'a.md': encode('# Café') });
    expect(resolveSettings({}, noWarning, root).title).toBe('Café');
    expect(readGuide(join(root, 'a.md'), noWarning).text).toBe('# Café');
  });
});

const terraform = JSON.stringify({
  format_version: '1.0',
  provider_schemas: { 'example.com/acme/box': { resource_schemas: { box_lid: { block: {} } } } },
});

it.each<[string, (root: string, warn: Warn) => unknown]>([
  ['provdoc.yaml', (root, warn) => resolveSettings({}, warn, root)],
  ['a.md', (root, warn) => readGuide(join(root, 'a.md'), warn)],
  [
    'examples/resources/box_lid/resource.tf',
    async (cwd, warn) => (await read('.', { cwd })).warnings.forEach(warn),
  ],
])('warns of Windows-1252 in %s', async (file, readIt) => {
  const root = project({
    'schema.json': terraform,
    [file]: Buffer.from('\ntitle: Café', 'latin1'),
  });
  const warnings: Problem[] = [];
  await readIt(root, (problem) => warnings.push(problem));
  expect(warnings).toMatchObject([
    {
      file: join(root, file),
      place: 'line 2',
      message: expect.stringContaining('could not be read'),
    },
  ]);
});

const workspace = new Workspace();
afterAll(() => workspace.remove());

it('does not annotate UTF-16, whose bytes the copy would lose', async () => {
  const file = join(project({ 'a.json': utf16(schema('box')) }), 'a.json');
  expect(
    await workspace.run('annotate', file, '--site=https://example.com', '--out=b.json'),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining('Save it as UTF-8') });
});
