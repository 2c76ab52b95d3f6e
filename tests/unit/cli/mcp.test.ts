import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pageSize } from '../../../src/mcp/paging.ts';
import { command, sampleDir, sampleOperator, Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
const client = new Client({ name: 'test', version: '1.0.0' });
const wideNames = Array.from({ length: 400 }, (_, at) => `setting${at}`);

beforeAll(async () => {
  const property = { type: 'string', description: 'One of a great many settings of this thing.' };
  const inputProperties = Object.fromEntries(wideNames.map((name) => [name, property]));
  const resources = {
    'wide:index:Panel': { inputProperties },
    'wide:index:Sign': { description: 'Red\u001b[31m and \u202eturned.' },
  };
  workspace.write('wide.json', { name: 'wide', version: '1.0.0', resources });
  const args = [command, 'mcp', sampleDir, sampleOperator, 'wide.json'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: workspace.dir }),
  );
});

afterAll(async () => {
  await client.close();
  workspace.remove();
});

async function call(name: string, input: Record<string, unknown> = {}) {
  const { content, isError = false } = await client.callTool({ name, arguments: input });
  return { isError, text: content.map((part) => (part.type === 'text' ? part.text : '')).join('') };
}

async function answer(name: string, input?: Record<string, unknown>) {
  const { isError, text } = await call(name, input);
  if (isError) throw new Error(text);
  return text;
}

test('offers six tools, which only read', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint])).toEqual(
    ['list_providers', 'search', 'explain', 'example', 'changes', 'validate'].map((name) => [
      name,
      true,
    ]),
  );
});

test('validates the text of a file', async () => {
  const text = 'resources:\n  a:\n    type: lockbox:Vault\n    properties:\n      retentionDay: 1';
  expect(await answer('validate', { name: 'Pulumi.yaml', text })).toMatch(
    /Did you mean "retentionDays"\?.*Pulumi\.yaml:5/,
  );
});

test('validating a text opens no file that it names', async () => {
  const text = 'resources: [schemas/lockbox-operator/0.4.0/examples/rotation.yaml]';
  expect(await answer('validate', { name: 'kustomization.yaml', text })).toMatch(
    /Nothing was checked/,
  );
});

test('lists the providers with their releases', async () => {
  const text = await answer('list_providers');
  expect(text).toMatch(/`lockbox` 1\.2\.0.*other releases: 1\.1\.0, 1\.0\.0/);
  expect(text).toMatch(/`lockbox-operator` 0\.4\.0/);
});

test('every name that a search gives can be explained', async () => {
  const text = await answer('search', { query: 'retention', kind: 'property' });
  const names = [...text.matchAll(/^- `([^`]+)`/gm)].map(([, name]) => name);
  expect(names).toContain('lockbox:index/vault:Vault.retentionDays');
  for (const name of names) expect(await answer('explain', { name })).toMatch(/retention/i);
});

test('explains a field in a language and a release', async () => {
  const input = { name: 'Vault.retentionDays', provider: 'lockbox', language: 'python' };
  expect(await answer('explain', input)).toMatch(/retention_days[^]*Default:\* `14`/);
  expect(await answer('explain', { ...input, release: '1.1.0' })).toMatch(/Default:\* `7`/);
});

test('writes an example with the fields that are asked for', async () => {
  const input = {
    name: 'lockbox.Vault',
    provider: 'lockbox',
    language: 'python',
    fields: ['network.rules', 'tags'],
  };
  expect(await answer('example', input)).toMatch(/```python\n[^]*network=[^]*rules[^]*tags=/);
});

test('lists the changes between two releases, the breaking ones first', async () => {
  const text = await answer('changes', {
    provider: 'lockbox',
    from: '1.0.0',
    to: '1.1.0',
  });
  const severities = Array.from(text.matchAll(/^- (\w+)/gm), ([, severity]) => severity);
  expect(severities.join(' ')).toMatch(/^(?:breaking )+(?:compatible ?)+$/);
  expect(text).toMatch(/- breaking · `retentionDays`/);
});

test('a long answer comes in pages that lose nothing', async () => {
  const first = await answer('explain', { name: 'Panel' });
  const count = Number(/Page 1 of (\d+)/.exec(first)?.[1]);
  expect(count).toBeGreaterThan(1);
  const pages = await Promise.all(
    Array.from({ length: count }, (_, at) => answer('explain', { name: 'Panel', page: at + 1 })),
  );
  expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(pageSize);
  expect(new Set(pages.join('\n').match(/setting\d+/g))).toEqual(new Set(wideNames));
});

describe('a bad call is an error that says why, and the server goes on', () => {
  test.each([
    ['list_providers', { page: 2 }, /no page 2/],
    ['search', {}, /query/],
    ['search', { query: 'vault', limit: 0 }, /limit/],
    ['search', { query: 'vault', provider: 'absent' }, /absent/],
    ['explain', { name: 7 }, /name/],
    ['explain', { name: 'Vault' }, /2 meanings[^]*`lockbox:index\/vault:Vault`/],
    ['explain', { name: 'Panl' }, /nearest[^]*`wide:index:Panel`/],
    ['explain', { name: 'Panel', language: 'cobol' }, /language/],
    ['explain', { name: 'Panel', release: '9.0.0' }, /9\.0\.0/],
    ['explain', { name: 'Panel', source: 'wide.json' }, /source/],
    ['explain', { name: 'Panel', provider: './wide.json' }, /wide\.json/],
    ['example', { name: 'Panel', fields: ['absent'] }, /no field "absent"/],
    ['example', { name: 'Panel', language: 'hcl' }, /cannot be written in hcl/],
    ['changes', { provider: 'wide' }, /release/],
    ['changes', { provider: 'lockbox', from: '0.0.1' }, /0\.0\.1/],
  ])('%s %j', async (tool, input, message) => {
    expect(await call(tool, input)).toEqual({
      isError: true,
      text: expect.stringMatching(message) as string,
    });
  });
});

test.each([
  ['explain', { name: 'wide:index:Sign' }],
  ['search', { query: 'Sign' }],
])('keeps control characters out of %s', async (tool, input) => {
  const text = await answer(tool, input);
  expect(text).toContain('turned');
  for (const control of ['\u001b', '\u202e']) expect(text).not.toContain(control);
});
