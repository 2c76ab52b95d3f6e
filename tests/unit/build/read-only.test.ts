import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { command, sampleOperator, Workspace } from '../../support/provdoc.ts';

let workspace: Workspace;
beforeEach(() => {
  workspace = new Workspace();
});
afterEach(() => {
  execFileSync('chmod', ['-R', 'u+rwx', workspace.dir]);
  workspace.remove();
});

const at = (file: string) => path.join(workspace.dir, file);

/** Root may do anything, so it gives up the rights that pass over a file's mode. */
const asOwner =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];

function run(...args: string[]) {
  const [program = '', ...rest] = [...asOwner, process.execPath, command, ...args];
  const env = { ...process.env, XDG_CACHE_HOME: at('cache') };
  const { status, stderr } = spawnSync(program, rest, {
    cwd: workspace.dir,
    env,
    encoding: 'utf8',
  });
  return status === 0 ? 'done' : stderr;
}

const generate = ['generate', sampleOperator, '--format', 'markdown', '--out', 'docs'];

test('commands that only read need no folder to write to', { timeout: 120_000 }, () => {
  workspace.write('cache/other', '');
  expect(run(...generate)).toBe('done');
  execFileSync('rm', ['-r', at('.provdoc')]);
  execFileSync('chmod', ['-R', 'a-w', workspace.dir]);
  expect(run(...generate, '--check')).toBe('done');
  expect(run('diff', sampleOperator, sampleOperator)).toBe('done');
  for (const verb of ['explain', 'search'])
    expect(run(verb, 'RotationPolicy', sampleOperator)).toBe('done');
  expect(run('example', sampleOperator, 'RotationPolicy', '-l', 'yaml')).toBe('done');

  chmodSync(at('cache'), 0o755);
  expect(run(...generate, '--check')).toBe('done');
  expect([existsSync(at('cache/provdoc')), existsSync(at('.provdoc'))]).toEqual([true, false]);
});

test('generate passes over what it cannot read in its folder', { timeout: 120_000 }, () => {
  for (const file of ['docs/private.md', 'docs/closed/a.md']) workspace.write(file, 'Ours.');
  for (const entry of ['docs/private.md', 'docs/closed']) chmodSync(at(entry), 0);
  expect([run(...generate), run(...generate, '--check')]).toEqual(['done', 'done']);
});
