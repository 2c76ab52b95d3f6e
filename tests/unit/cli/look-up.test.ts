import { execa } from 'execa';
import { afterAll, describe, expect, test } from 'vitest';
import { completionScripts } from '../../../src/cli/completion.ts';
import { createProgram } from '../../../src/cli/program.ts';
import { explain, NotFoundError, search } from '../../../src/index.ts';
import { sampleDir, sampleOperator, Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const options = { cwd: workspace.dir, sources: [sampleDir] };

describe('explain', () => {
  test.each([
    'lockbox:index/vault:Vault.retentionDays',
    'lockbox.Vault.retention_days',
    'Vault.RetentionDays',
    'vault.retentiondays',
  ])('finds a field spelled %s', async (name) => {
    expect(await explain(name, { ...options, language: 'python' })).toMatchObject({
      name: 'lockbox:index/vault:Vault.retentionDays',
      title: 'lockbox.Vault.retention_days',
      type: 'int',
      facts: [{ label: 'Default', values: ['14'] }],
      url: '/lockbox/latest/resources/Vault/#retentionDays',
    });
  });

  test('gives the history and an example that sets the field', async () => {
    const { history, example } = await explain('Vault.retentionDays', options);
    expect(history.map(({ version }) => version)).toEqual(['1.2.0', '1.1.0', '1.1.0']);
    expect(example).toContain('retentionDays:');
  });

  test('lists every depth only when asked to', async () => {
    const below = async (recursive: boolean) => {
      const { lists } = await explain('Vault', { ...options, recursive });
      const network = lists[0].fields.find(({ name }) => name === 'network');
      return network?.lists?.[0].fields.map(({ name }) => name);
    };
    expect(await below(false)).toBeUndefined();
    expect(await below(true)).toContain('rules');
  });

  test('says that a field of a status is required there, and not of the user', async () => {
    const name = 'vault.status.conditions.type';
    expect(await explain(name, { ...options, sources: [sampleOperator] })).toMatchObject({
      required: false,
      badges: expect.arrayContaining(['required in status']) as string[],
    });
  });

  test('rejects an unknown field with the nearest', async () => {
    const error: unknown = await explain('Vault.regoin', options).catch((it: unknown) => it);
    expect(error).toBeInstanceOf(NotFoundError);
    expect((error as NotFoundError).candidates[0]).toBe('lockbox:index/vault:Vault.region');
  });

  test('wraps its text, says each thing once, and has no colour in a pipe', async () => {
    const { status, stdout } = await workspace.run('explain', 'Vault', sampleDir);
    expect(status).toBe(0);
    expect(stdout).toContain('softDelete · boolean · deprecated in 1.1.0\n');
    expect(stdout).not.toContain('\u001B');
    expect(stdout.split('\n').filter((line) => line.length > 100)).toEqual([]);
  });

  test('exits with 1 on an ambiguous name, and lists its meanings', async () => {
    expect(await workspace.run('explain', 'Vault', sampleDir, sampleOperator)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/lockbox:index\/vault:Vault\n.*v1\/Vault/) as string,
    });
  });

  test('sees an edit that keeps the size of the file', async () => {
    const described = async (description: string) => {
      const resources = { 'box:index:Box': { description } };
      workspace.write('box.json', { name: 'box', version: '1.0.0', resources });
      return (await explain('Box', { cwd: workspace.dir, sources: ['box.json'] })).description;
    };
    expect([await described('Old.'), await described('New.')]).toEqual(['Old.', 'New.']);
  });
});

describe('search', () => {
  test('prints what the API gives, one result a line', async () => {
    const { results } = await search('vault', { ...options, limit: 3 });
    const { stdout } = await workspace.run('search', 'vault', sampleDir, '--limit', '3');
    expect(results[0]).toMatchObject({ name: 'Vault', kind: 'resource' });
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => line.split('  ')[0]),
    ).toEqual(results.map(({ name }) => name));
  });

  test('says that several words need quotes', async () => {
    const { status, stderr } = await workspace.run('search', 'rotate', 'key', sampleDir);
    expect(status).toBe(2);
    expect(stderr).toMatch(/key: No such file[^]*put them in quotes/);
  });

  test('exits with 1 when it finds nothing', async () => {
    expect(await workspace.run('search', 'zzzzqqqq', sampleDir)).toMatchObject({
      status: 1,
      stdout: '',
    });
  });
});

test.each([
  [['ex'], 'explain example'],
  [['diff', '--used'], '--used-in'],
  [['generate', '--format', 'js'], 'json-schema'],
  [['completion', 'f'], 'fish'],
])('bash completes %j', async (words, offers) => {
  const script = `${completionScripts.bash(createProgram())}
COMP_WORDS=(provdoc "$@") COMP_CWORD=$#; _provdoc; echo "\${COMPREPLY[@]}"`;
  expect((await execa('bash', ['-c', script, 'bash', ...words])).stdout).toBe(offers);
});
