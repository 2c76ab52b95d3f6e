import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, it, vi } from 'vitest';
import type { Change } from '../../../src/diff/change.ts';
import { sampleDir, Workspace } from '../../support/provdoc.ts';

vi.setConfig({ testTimeout: 60_000 });

const workspace = new Workspace();
afterAll(() => workspace.remove());

function schema(name: string, inputs: string[]) {
  const inputProperties = Object.fromEntries(inputs.map((input) => [input, { type: 'string' }]));
  return { name, resources: { [`${name}:index:Box`]: { inputProperties } } };
}

function terraform(...names: string[]) {
  const providers = names.map((name) => [
    `registry.example.com/example/${name}`,
    { resource_schemas: { [`${name}_box`]: { block: {} } } },
  ]);
  return { format_version: '1.0', provider_schemas: Object.fromEntries(providers) };
}

const manyNames = Array.from({ length: 3000 }, (_, at) => `input${at}`);
workspace.write('small.json', schema('a', ['size']));
workspace.write('large.json', schema('a', ['size', ...manyNames]));
workspace.write('odd.json', schema('a', ['size', 'red\u001B[31m']));
workspace.write('ab.json', terraform('a', 'b'));
workspace.write('bc.json', terraform('b', 'c'));
workspace.write('de.json', terraform('d', 'e'));
workspace.write('eks/4.2.0/schema.json', schema('eks', []));
workspace.write('eks/4.3.0/schema.json', schema('eks', []));

async function changesOf(before: string, after: string): Promise<Change[]> {
  const { status, stdout, stderr } = await workspace.run('diff', before, after, '--format', 'json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return (JSON.parse(stdout) as { changes: Change[] }).changes;
}

it.each([
  ['large.json small.json', 0, /has breaking changes/],
  ['large.json small.json --fail-on breaking --format markdown', 1, /^## .* has breaking changes/],
  ['small.json large.json --fail-on breaking', 0, /breaks nothing/],
  ['small.json small.json --fail-on breaking', 0, /^a: No changes\.\n$/],
])('ends "diff %s" with status %i', async (line, status, output) => {
  const stdout = expect.stringMatching(output);
  expect(await workspace.run('diff', ...line.split(' '))).toEqual({ status, stdout, stderr: '' });
});

it.each([
  ['eks small.json', /OLD must be one release, but holds 2: eks 4\.2\.0, eks 4\.3\.0/],
  ['eks/4.2.0 eks/4.3', /Did you mean "4\.3\.0"\?/],
  ['ab.json de.json', /no provider in common/],
  ['small.json small.json --format xml', /text, markdown, json/],
  ['small.json small.json --fail-on docs', /choices are breaking/],
])('refuses "diff %s"', async (line, message) => {
  const stderr = expect.stringMatching(message);
  expect(await workspace.run('diff', ...line.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr,
  });
});

it('pairs several providers by name', async () => {
  expect(await changesOf('ab.json', 'bc.json')).toMatchObject([
    { symbol: 'a_box', kind: 'symbol-removed', severity: 'breaking' },
    { symbol: 'provider.a', kind: 'symbol-removed', severity: 'breaking' },
    { symbol: 'c_box', kind: 'symbol-added', severity: 'compatible' },
    { symbol: 'provider.c', kind: 'symbol-added', severity: 'compatible' },
  ]);
});

it('finds the main kinds of change in the sample', async () => {
  const changes = await changesOf(path.join(sampleDir, '1.0.0'), path.join(sampleDir, '1.1.0'));
  expect(changes.map(({ severity, kind }) => `${severity} ${kind}`)).toEqual(
    expect.arrayContaining([
      'breaking symbol-removed',
      'breaking symbol-renamed',
      'breaking required-changed',
      'breaking type-changed',
      'breaking enum-value-removed',
      'compatible symbol-added',
      'compatible deprecation-changed',
      'docs description-changed',
      'docs example-changed',
    ]),
  );
});

it("writes no control character to a pipe, not even a schema's own", async () => {
  const { stdout } = await workspace.run('diff', 'small.json', 'odd.json');
  expect(stdout).toContain('red[31m');
  expect(stdout).not.toContain('\u001B');
});

it('writes more JSON than a pipe holds', async () => {
  expect(await changesOf('small.json', 'large.json')).toHaveLength(manyNames.length);
});

it('keeps quiet, and keeps its status, when the reader leaves early', async () => {
  const command = path.join(import.meta.dirname, '../../../scripts/provdoc.js');
  const args = ['diff', 'large.json', 'small.json', '--format', 'json', '--fail-on', 'breaking'];
  const child = spawn(process.execPath, [command, ...args], { cwd: workspace.dir });
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status: child.exitCode, stderr }).toEqual({ status: 1, stderr: '' });
});
