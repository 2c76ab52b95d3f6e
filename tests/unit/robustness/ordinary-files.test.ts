import { afterAll, describe, expect, test } from 'vitest';
import { readSource } from '../../../src/input/read-sources.ts';
import { Workspace } from '../../support/provdoc.ts';
import { formats, type ProviderFiles, providerFiles } from '../../support/providers.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

let count = 0;

async function modelsOf(files: ProviderFiles, version = '1.2.0') {
  const source = `${count++}/demo/${version}`;
  for (const [file, text] of Object.entries(files)) workspace.write(`${source}/${file}`, text);
  const quiet = { progress: () => undefined, warn: () => undefined };
  return (await readSource(source, quiet, { cwd: workspace.dir })).map(({ model }) => model);
}

const strays = { '.DS_Store': '\0', 'README.md': '# A', 'notes.yaml': 'a: [', 'empty.json': '' };

describe.each(formats)('%s gives the clean result', (format) => {
  const clean = providerFiles(format, { description: 'One\n---\nTwo' });
  const saved = (save: (file: string, text: string) => [string, string]) =>
    Object.fromEntries(Object.entries(clean).map(([file, text]) => save(file, text)));

  test.each<[string, ProviderFiles, string?]>([
    ['a byte-order mark', saved((file, text) => [file, `\uFEFF${text}`])],
    ['CRLF', saved((file, text) => [file, text.replaceAll('\n', '\r\n')])],
    [
      'upper-case extensions',
      saved((file, text) => [file.replace(/\..*/, (ending) => ending.toUpperCase()), text]),
    ],
    ['unknown keys', saved((file, text) => [file, text.replace(/^\{/, '{"x-note": [1],')])],
    ['stray files', { ...clean, ...strays }],
    ['a v before the version', clean, 'v1.2.0'],
  ])('with %s', async (_, files, version) => {
    expect(await modelsOf(files, version)).toEqual(await modelsOf(clean));
  });
});
