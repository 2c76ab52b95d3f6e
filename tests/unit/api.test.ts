import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { build, diff, InputError, read } from '../../src/index.ts';
import { Workspace } from '../support/provdoc.ts';

const project = new Workspace();
const cwd = project.dir;
afterAll(() => project.remove());

const schema = (inputProperties: object) => ({
  name: 'acme',
  resources: { 'acme:index:Thing': { inputProperties } },
});
project.write('acme/1.0.0/schema.json', schema({ size: { type: 'string' } }));
project.write('acme/2.0.0/schema.json', schema({}));
project.write('dangling.json', schema({ size: { $ref: '#/types/acme:index:Gone' } }));

test('read gives each release', async () => {
  expect(await read('acme', { cwd })).toMatchObject({
    releases: ['1.0.0', '2.0.0'].map((version) => ({
      provider: 'acme',
      version,
      model: { symbols: [{ kind: 'provider' }, { token: 'acme:index:Thing' }] },
    })),
    warnings: [],
  });
});

test('warnings are returned, each once', async () => {
  const { warnings } = await diff('dangling.json', 'dangling.json', { cwd });
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('Gone')]);
});

test('diff gives what the command prints', async () => {
  const { changes } = await diff('acme/1.0.0', 'acme/2.0.0', { cwd });
  const { stdout } = await project.run('diff', 'acme/1.0.0', 'acme/2.0.0', '--format', 'json');
  expect(changes).toMatchObject([{ severity: 'breaking', path: 'size' }]);
  expect({ changes }).toEqual(JSON.parse(stdout));
});

test.each([
  ['a missing source', () => read('absent.json', { cwd })],
  ['a side with two releases', () => diff('acme', 'acme/2.0.0', { cwd })],
  ['an empty output path', () => build({ cwd, sources: ['acme'], out: '' })],
  ['a bad address', () => build({ cwd, sources: ['acme'], site: 'nowhere' })],
])('%s rejects with an InputError', async (_, call) => {
  await expect(call()).rejects.toBeInstanceOf(InputError);
  expect(existsSync(join(cwd, 'dist'))).toBe(false);
});
