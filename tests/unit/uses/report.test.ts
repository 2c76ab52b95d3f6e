import { afterAll, expect, test, vi } from 'vitest';
import { compareSources } from '../../../src/build/compare-sources.ts';
import { diff } from '../../../src/index.ts';
import { githubReport, markdownReport, textReport } from '../../support/reports.ts';
import { Workspace } from '../../support/provdoc.ts';

vi.setConfig({ testTimeout: 60_000 });

const workspace = new Workspace();
afterAll(() => workspace.remove());

function schema(version: string, attributes: object) {
  const resource_schemas = { demo_box: { block: { attributes } } };
  const provider_schemas = { 'acme/demo': { resource_schemas } };
  workspace.write(`demo/${version}/schema.json`, { format_version: '1.0', provider_schemas });
  return `demo/${version}`;
}
const optional = (type: string) => ({ type, optional: true });
const sources = [
  schema('1.0.0', { gone: optional('string'), port: optional('string'), unused: optional('bool') }),
  schema('2.0.0', { port: { ...optional('number'), description: 'A number.' } }),
] as const;
const box = (body: string) => `resource "demo_box" "a" {\n${body}\n}\n`;
workspace.write('infra/a,b.tf', box('gone = "hunter2"\nport = var.port'));
workspace.write('infra/broken.tf', 'resource "demo_box" "b" { token = = "hunter2" }');
workspace.write('safe/main.tf', box('port = 80'));

const options = { cwd: workspace.dir, usedIn: ['infra'], site: 'https://example.com/docs' };
const page = 'https://example.com/docs/demo/2.0.0/resources/demo_box/';

test('the API keeps the changes that touch the files', async () => {
  const { changes, unread } = await diff(...sources, options);
  expect(changes.map(({ path, uses, url }) => ({ path, uses, url }))).toEqual([
    { path: 'gone', uses: [{ file: 'infra/a,b.tf', line: 2, object: 'demo_box.a' }], url: page },
    {
      path: 'port',
      uses: [{ file: 'infra/a,b.tf', line: 3, may: true, object: 'demo_box.a' }],
      url: `${page}#port`,
    },
  ]);
  expect(unread).toMatchObject([{ file: 'infra/broken.tf' }]);
  await expect(diff(...sources, { ...options, usedIn: 'absent' })).rejects.toThrow('no such file');
  const excluded = await diff(...sources, { ...options, exclude: ['broken.tf'] });
  expect(excluded.unread).toEqual([]);
  const nothing = await diff(...sources, { ...options, usedIn: 'demo' });
  expect(nothing.unread).toHaveLength(1);
});

test('each report gives the lines, the links and the unread files, and no value', async () => {
  const reporter = { warn: vi.fn(), progress: vi.fn() };
  const { comparisons, unread } = await compareSources(...sources, reporter, options);
  const text = textReport(comparisons, unread);
  const [markdown, github] = [markdownReport, githubReport].map((it) => it(comparisons, unread));
  for (const report of [text, markdown, github]) {
    expect(report).toContain('breaks 1 line and may break 1 more in what could be read.');
    expect(report).toContain('infra/broken.tf');
    expect(report).toContain(`${page}#port`);
    expect(report).not.toContain('hunter2');
  }
  for (const report of [text, markdown])
    expect(report).toContain('infra/a,b.tf:3 in demo_box.a (may be affected)');
  expect(github.match(/^::.*?::/gm)).toEqual([
    '::warning file=infra/broken.tf,line=1,title=Not checked::',
    '::error file=infra/a%2Cb.tf,line=2,title=demo_box gone::',
    '::warning file=infra/a%2Cb.tf,line=3,title=demo_box port::',
  ]);
});

async function underPolicy(policy: object, usedIn?: string[]) {
  workspace.write('policy.yaml', policy);
  const reporter = { warn: vi.fn(), progress: vi.fn() };
  const judged = { cwd: workspace.dir, policy: 'policy.yaml', usedIn };
  const { comparisons } = await compareSources(...sources, reporter, judged);
  expect(reporter.warn).not.toHaveBeenCalled();
  return comparisons;
}

test('an accepted break is shown as such, and its entry is not stale where no file meets it', async () => {
  const accept = ['gone', 'port', 'unused'].map((path) => ({ symbol: '*', path, reason: 'Known' }));
  const comparisons = await underPolicy({ accept }, ['infra/a,b.tf']);
  const github = githubReport(comparisons);
  for (const report of [textReport(comparisons), markdownReport(comparisons), github]) {
    expect(report).toContain('This upgrade has only accepted breaks in your files.');
    expect(report).toContain('Accepted: Known.');
  }
  expect(github.match(/^::\w+/gm)).toEqual(['::notice', '::notice']);
  expect(githubReport(await underPolicy({ accept })).match(/^::notice/gm)).toHaveLength(3);
});

test("a policy's severities apply to the files, be they higher or lower", async () => {
  const rules = [
    { was: 'breaking', severity: 'compatible' },
    { kind: 'description-changed', severity: 'breaking' },
  ];
  const [{ changes }] = await underPolicy({ rules }, ['infra/a,b.tf']);
  expect(changes.map(({ severity, kind, path }) => `${severity} ${kind} ${path}`)).toEqual([
    'compatible property-removed gone',
    'breaking description-changed port',
    'compatible type-changed port',
  ]);
});

test('--fail-on counts the changes that touch the files, and does not pass unread ones', async () => {
  const gate = ['diff', ...sources, '--fail-on', 'breaking', '--used-in', 'safe'];
  const [safe, piped, unread] = await Promise.all([
    workspace.run(...gate),
    workspace.pipe(box('gone = 1'), ...gate, '--used-in', '-'),
    workspace.run(...gate, '--used-in', 'infra/broken.tf'),
  ]);
  expect([safe.status, piped.status, unread.status]).toEqual([0, 1, 2]);
  expect(safe.stdout).toContain('This upgrade breaks nothing in your files.');
  expect(piped.stdout).toContain('at <stdin>:2');
});

test('a comment says once how to have the rest checked', () => {
  const unread = ['OLD', 'NEW'].map((place) => ({
    place,
    message: 'No schema.',
    hint: 'Add one.',
  }));
  expect(markdownReport([], unread).match(/Add one\./g)).toHaveLength(1);
});
