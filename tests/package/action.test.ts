// Runs the action's last step as a runner would, in a repository with a pull request.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { load } from 'js-yaml';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packageDir } from '../../src/build/compile/program.js';
import { sampleDir, Workspace } from '../support/provdoc.ts';

const action = load(readFileSync(join(packageDir, 'action.yml'), 'utf8')) as {
  inputs: Record<string, { default?: string }>;
  runs: { steps: { run: string; env: Record<string, string> }[] };
};
const [repository, temporary] = [new Workspace(), new Workspace()];
const git = execa({ cwd: repository.dir });
const schema = 'api $(exit 1)/schema.yaml';
let baseCommit: string;

beforeAll(async () => {
  cpSync(join(sampleDir, '1.1.0/schema.yaml'), join(repository.dir, schema));
  await git`git init`;
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.com commit --no-gpg-sign --message base`;
  baseCommit = (await git`git rev-parse HEAD`).stdout;
  cpSync(join(sampleDir, '1.2.0/schema.yaml'), join(repository.dir, schema));
});
afterAll(() => [repository, temporary].forEach((workspace) => workspace.remove()));

async function run(inputs: Record<string, string>, base = baseCommit, head = '') {
  const step = action.runs.steps.at(-1);
  const valueOf = (expression: string) => {
    const name = /inputs\.([\w-]+)/.exec(expression)?.[1];
    if (expression.includes('head.sha')) return head;
    return name === undefined ? base : (inputs[name] ?? action.inputs[name].default ?? '');
  };
  for (const file of ['summary', 'output']) temporary.write(file, '');
  const env = {
    ...Object.fromEntries(Object.entries(step.env).map(([key, value]) => [key, valueOf(value)])),
    GITHUB_ACTION_PATH: packageDir,
    RUNNER_TEMP: temporary.dir,
    GITHUB_STEP_SUMMARY: join(temporary.dir, 'summary'),
    GITHUB_OUTPUT: join(temporary.dir, 'output'),
  };
  const result = await execa('bash', ['-c', step.run], { cwd: repository.dir, env, reject: false });
  const [summary, output] = [env.GITHUB_STEP_SUMMARY, env.GITHUB_OUTPUT].map((file) =>
    readFileSync(file, 'utf8'),
  );
  return { status: result.exitCode, stdout: result.stdout, summary, output };
}

it('compares with the base of the pull request, and fails on a break', async () => {
  const { status, stdout, summary, output } = await run({ command: 'diff', new: schema });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^::error title=lockbox/m);
  expect(summary).toContain('Breaking changes');
  expect(readFileSync(output.trim().replace('report=', ''), 'utf8')).toBe(summary);
  expect((await git`git worktree list`).stdout.split('\n')).toHaveLength(1);
});

it.each([
  [{ command: 'diff', new: schema, 'fail-on': 'never' }, 0],
  [{ command: 'diff', new: schema, old: schema }, 0],
  [{ command: 'diff', new: schema, 'fail-on': 'braking' }, 2],
  [{ command: 'diff', new: 'absent.json' }, 2],
  [{ command: 'deploy' }, 2],
])('ends %j with status %i', async (inputs, status) => {
  expect(await run(inputs)).toMatchObject({ status });
});

it('passes when the schema is first added', async () => {
  cpSync(join(sampleDir, '1.2.0/schema.yaml'), join(repository.dir, 'added/schema.yaml'));
  const { status, summary } = await run({ command: 'diff', new: 'added' });
  expect([status, summary]).toEqual([0, expect.stringContaining('nothing to compare')]);
});

it('asks for the older release outside a pull request', async () => {
  const { status, stdout } = await run({ command: 'diff', new: schema }, '');
  expect([status, stdout]).toEqual([2, expect.stringContaining('set the input "old"')]);
});

it('builds and checks a site', async () => {
  const { status, stdout } = await run({ sources: `${schema}\n`, site: 'https://example.com/a/' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('no problems')]);
  expect(existsSync(join(repository.dir, 'dist/sitemap.xml'))).toBe(true);
});

it('does not blame a pull request for a break that its base got meanwhile', async () => {
  const as = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await git`git ${as} commit --all --no-gpg-sign --message break`;
  const merge = await git`git ${as} commit-tree HEAD^{tree} -p HEAD -p ${baseCommit} -m merge`;
  await git`git checkout --detach ${merge.stdout}`;
  const inputs = { command: 'diff', new: schema };
  expect(await run(inputs, baseCommit, baseCommit)).toMatchObject({ status: 0 });
});
