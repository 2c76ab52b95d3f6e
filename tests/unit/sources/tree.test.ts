import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create } from 'tar';
import { describe, expect, it } from 'vitest';
import { withMark } from '../../../src/build/publish/page-mark.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { findGuides } from '../../../src/input/guides/find-guides.ts';
import { readSources } from '../../../src/input/read-sources.ts';
import { UserFiles } from '../../../src/input/uses/files.ts';
import type { Finds } from '../../../src/input/uses/user-file.ts';
import { describeProblem, type Problem } from '../../../src/model/problem.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

type Files = Record<string, string>;

const crd = 'kind: CustomResourceDefinition\nspec:\n  group: a.io\n  names:\n    plural: as\n';
const bases = 'config/crd/bases/a.yaml';
const operator = { [bases]: crd };
const terraform = { 'docs/resources/oven.md': '---\npage_title: Oven\n---\n' };

/** The paths that the readers get, and the warnings. */
async function read(cwd: string, source = '.') {
  const [paths, warnings]: [string[], string[]] = [[], []];
  const warn = (problem: Problem) =>
    void (problem.isNote || warnings.push(describeProblem(problem).replace(`${cwd}/`, '')));
  const settings = resolveSettings({ sources: [source] }, warn, cwd);
  const { problems } = await readSources(settings, { warn, progress: () => undefined }, (input) => {
    for (const file of [...input.files, ...(input.companions ?? [])]) {
      file.text();
      paths.push(file.path);
    }
    return [];
  });
  problems.forEach(warn);
  return { paths: [...new Set(paths)].sort(), warnings };
}

function checkout(files: Files, tracked: string[] = []): string {
  const cwd = project(files);
  setEnvironment({ GIT_CONFIG_GLOBAL: join(cwd, 'none'), GIT_CONFIG_NOSYSTEM: '1' });
  execFileSync('git', ['init', '--quiet'], { cwd });
  if (tracked.length > 0) execFileSync('git', ['add', '--force', ...tracked], { cwd });
  return cwd;
}

function link(cwd: string, path: string, target: string): void {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  symlinkSync(target, join(cwd, path));
}

describe.each([
  ['a checkout', checkout],
  ['a folder that is no checkout', project],
])('in %s', (_, make) => {
  const samples = { ...operator, 'examples/a.yaml': '', 'examples/my/b.local.yaml': '' };

  it.each<[string, Files]>([
    ['a pattern', { '.gitignore': '*.local.yaml' }],
    ['a folder', { '.gitignore': '/examples/my/\r\n' }],
    ['a nested file', { 'examples/my/.gitignore': '*' }],
    ['an exception', { '.gitignore': 'examples/**/*.yaml', 'examples/.gitignore': '!a.yaml' }],
  ])('ignores by %s', async (_, rules) => {
    const paths = [bases, 'examples/a.yaml'];
    expect(await read(make({ ...samples, ...rules }))).toEqual({ paths, warnings: [] });
  });

  it.each<[string, Files]>([
    ['gen', { '.gitignore': 'gen/' }],
    ['gen', { '.gitignore': '*.json' }],
    ['gen', { 'gen/.gitignore': '*' }],
    ['gen', { '.gitignore': 'gen', 'gen/.gitignore': 'b.json', 'gen/b.json': '' }],
    ['gen/a.json', { '.gitignore': '*.json' }],
    ['node_modules/x', { '.gitignore': 'node_modules', 'node_modules/x/a.json': '' }],
  ])('reads %s when it is named, despite %j', async (source, files) => {
    const cwd = make({ 'gen/a.json': '', ...files });
    expect(await read(cwd, source)).toEqual({ paths: ['a.json'], warnings: [] });
  });

  it('warns of an ignored schema', async () => {
    const cwd = make({ ...terraform, 'schema.json': '', '.gitignore': '*.json' });
    const warnings = ['schema.json: Git ignores this file, so it is left out.'];
    expect(await read(cwd)).toEqual({ paths: Object.keys(terraform), warnings });
  });

  it('says nothing of an ignored provdoc.yaml', async () => {
    const cwd = make({ ...terraform, 'provdoc.yaml': '', '.gitignore': '/*.yaml' });
    expect(await read(cwd)).toEqual({ paths: Object.keys(terraform), warnings: [] });
  });

  it('follows no link to an ignored file', async () => {
    const cwd = make({ ...operator, 'private/a.yaml': '', '.gitignore': 'private/' });
    link(cwd, 'examples/a.yaml', '../private/a.yaml');
    const warnings = [expect.stringContaining('leads to what git ignores')];
    expect(await read(cwd)).toEqual({ paths: [bases], warnings });
  });

  it.each<[string, string, Files]>([
    ['examples/resources/kiln_oven/resource.tf', 'a.yaml', terraform],
    ['examples/resources', '.', terraform],
    ['docs/guides/a.md', 'a.yaml', terraform],
    ['docs/logo.png', 'a.yaml', terraform],
    ['config/crd/bases/b.yaml', 'a.yaml', operator],
    ['config/samples', '.', operator],
    ['b.json', 'a.yaml', { 'a.json': '' }],
  ])('warns of %s, a link that leads out', async (path, target, files) => {
    const cwd = make(files);
    link(cwd, path, join(project({ 'a.yaml': crd }), target));
    const warnings = [`${path}: This link leads out of the source, so it is left out.`];
    expect(await read(cwd)).toEqual({ paths: Object.keys(files), warnings });
  });
});

describe('a checkout', () => {
  const files = { ...operator, 'examples/a.yaml': '', 'examples/b.yaml': '' };

  it('gives a tracked file that matches a pattern', async () => {
    const cwd = checkout({ ...files, '.gitignore': 'examples/' }, ['examples/a.yaml']);
    expect((await read(cwd)).paths).toEqual([bases, 'examples/a.yaml']);
  });

  it('has its own excludes, which hold in a named folder too', async () => {
    const cwd = checkout(files);
    mkdirSync(join(cwd, '.git/info'), { recursive: true });
    writeFileSync(join(cwd, '.git/info/exclude'), 'b.yaml');
    expect((await read(cwd)).paths).toEqual([bases, 'examples/a.yaml']);
    expect((await read(cwd, 'examples')).paths).toEqual(['a.yaml']);
  });

  it('gives what another checkout in it does not ignore', async () => {
    const cwd = checkout({ ...files, 'examples/.gitignore': 'b.yaml' });
    execFileSync('git', ['init', '--quiet', 'examples'], { cwd });
    expect((await read(cwd)).paths).toEqual([bases, 'examples/a.yaml']);
  });

  it('lets a part link to what it tracks', async () => {
    const cwd = checkout(files, [bases]);
    link(cwd, 'part/crds', '../config/crd/bases');
    link(cwd, 'part/b.yaml', '../examples/b.yaml');
    const warnings = [expect.stringContaining('b.yaml: This link leads out')];
    expect(await read(cwd, 'part')).toEqual({ paths: ['crds/a.yaml'], warnings });
  });

  it('goes by the patterns, and says so, when git cannot list it', async () => {
    const cwd = project({ ...files, '.git': 'gitdir: gone', '.gitignore': 'b.yaml' });
    const { paths, warnings } = await read(cwd);
    expect(paths).toEqual([bases, 'examples/a.yaml']);
    expect(warnings[0]).toContain('Git cannot list this checkout');
  });
});

it.each([
  ['config/samples/a.yaml', true],
  ['deploy/examples/a.yaml', true],
  ['docs/snippets/a.yaml', true],
  ['deploy/crds/a_cr.yaml', true],
  ['manifests/prod.yaml', false],
  ['deploy/prod_cr.yaml', false],
  ['deploy/snippets/a.yaml', false],
])('takes %s as a sample: %s', async (path, isSample) => {
  const { paths } = await read(project({ ...operator, [path]: '' }));
  expect(paths.includes(path)).toBe(isSample);
});

const definition = {
  kind: 'CustomResourceDefinition',
  spec: { group: 'a.io', names: { kind: 'A', plural: 'as' } },
};

it.each([
  ['a.yaml', crd.replace(/names:.*/s, 'names: {kind: A, plural: as}')],
  ['a.yaml', crd.replace(/(\w+):/g, '"$1":')],
  ['a.yaml', crd.replace(/(\w+):/g, "'$1' :")],
  ['a.yaml', crd.replaceAll('  ', '      ')],
  ['a.yaml', JSON.stringify(definition)],
  ['a.json', JSON.stringify(definition, null, '\t')],
  ['a.json', JSON.stringify({ kind: 'List', items: [definition] })],
])('finds an operator by %s with %j', async (name, text) => {
  const files = { 'go.mod': '', [`deploy/${name}`]: text, 'manifests/prod.yaml': '' };
  expect((await read(project(files))).paths).toEqual([`deploy/${name}`]);
});

it.each([
  ['kiln.md', '# Kiln'],
  ['guides/api/index.md', '---\ntitle: Kiln\n---\n'],
  ['api/oven.json', '{\n}'],
  ['api/nav.yml', 'a: b'],
])('does not read the generated docs/%s', async (path, text) => {
  const cwd = project({ ...terraform, [`docs/${path}`]: withMark(path, text) });
  expect(await read(cwd)).toEqual({ paths: Object.keys(terraform), warnings: [] });
});

it('finds a logo in a hidden folder', async () => {
  const files = { 'schema.json': '{"logoUrl":"https://example.com/.github/a.png"}' };
  const { paths } = await read(project({ ...files, '.github/a.png': '' }));
  expect(paths).toEqual(['.github/a.png', 'schema.json']);
});

it("finds the images of a provider's docs that lie in no project", async () => {
  const { paths } = await read(project({ ...terraform, 'docs/images/a.png': '' }));
  expect(paths).toContain('docs/images/a.png');
});

it("takes no other image of a Pulumi provider's docs for its logo", async () => {
  const docs = { 'docs/_index.md': '', 'docs/logo.png': '', 'docs/a.png': '' };
  const { paths } = await read(project({ 'schema.json': '{}', ...docs }));
  expect(paths.filter((path) => path.endsWith('.png'))).toEqual(['docs/logo.png']);
});

it('notes a folder that git ignores, unless it would never be read', () => {
  const files = { 'drafts/a.md': '', '.cache/a.md': '', '.gitignore': 'drafts/\n.cache/' };
  const problems: Problem[] = [];
  findGuides(project({ 'a.md': '', ...files }), (problem) => problems.push(problem));
  expect(problems).toMatchObject([
    { file: expect.stringMatching(/drafts$/) as unknown, isNote: true },
  ]);
});

it('finds guides by the same rules', () => {
  const cwd = project({ 'a.md': '', 'draft.md': '', '.gitignore': 'draft.md' });
  link(cwd, 'b.md', join(project({ 'b.md': '' }), 'b.md'));
  const warnings: string[] = [];
  const guides = findGuides(cwd, ({ message, isNote }) => void (isNote || warnings.push(message)));
  expect(guides.map(({ name }) => name)).toEqual(['a']);
  expect(warnings).toEqual(['This link leads out of the source, so it is left out.']);
});

describe('what is no regular file', () => {
  function oddFolder(): string {
    const cwd = project({ 'a.yaml': 'a: b' });
    link(cwd, 'device.yaml', '/dev/zero');
    link(cwd, 'loop.yaml', 'loop.yaml');
    execFileSync('mkfifo', [join(cwd, 'pipe.yaml')]);
    return cwd;
  }
  const odd = ['device.yaml', 'loop.yaml', 'pipe.yaml'];

  it('is left out of a source', async () => {
    const { paths, warnings } = await read(oddFolder());
    expect([paths, warnings.map((line) => line.split(':')[0])]).toEqual([['a.yaml'], odd]);
  });

  function teamFiles(cwd: string, unread: unknown[] = []) {
    const finds = { unread: ({ file }: { file?: string }) => unread.push(file) };
    return new UserFiles({ cwd, wanted: /\.yaml$/, exclude: [], finds: finds as Finds });
  }

  it("is left out of a team's files", () => {
    const unread: unknown[] = [];
    const files = teamFiles(oddFolder(), unread);
    expect(files.named('.', '').map(({ label }) => label)).toEqual(['a.yaml']);
    // A link that loops stands for no file, so nothing goes unchecked.
    expect(unread).toEqual(['device.yaml', 'pipe.yaml']);
  });

  it('is refused when a device is named', async () => {
    const cwd = oddFolder();
    const message = 'This is a device, not a file.';
    expect((await read(cwd, 'device.yaml')).warnings).toEqual([`device.yaml: ${message}`]);
    const files = teamFiles(cwd);
    expect(() => files.named('device.yaml', '')).toThrow(message);
  });
});

it('ends where folders link to each other many times', async () => {
  const levels = Array.from({ length: 24 }, (_, level) => level);
  const cwd = project({ 'a.json': '', '.levels/24/b.txt': '' });
  link(cwd, 'start', '.levels/0');
  for (const level of levels)
    for (const name of 'ab') link(cwd, `.levels/${level}/${name}`, `../${level + 1}`);
  const { paths, warnings } = await read(cwd);
  expect([paths, warnings.length]).toEqual([['a.json'], 8]);
});

describe('an archive', () => {
  const samples = { ...operator, 'examples/a.yaml': '', 'examples/b.yaml': '' };
  const all = Object.keys(samples);

  /** Packs a folder of these files, under the name that its paths start with. */
  async function packed(files: Files, prefix = 'kiln'): Promise<string> {
    const file = join(project({}), 'kiln.tgz');
    await create({ cwd: project(files), file, prefix, gzip: true }, ['.']);
    return file;
  }

  it.each<[string, Files]>([
    ['kiln', { '.gitignore': 'b.yaml' }],
    ['.', { '.gitignore': '/examples/b.yaml' }],
    ['kiln', { 'examples/.gitignore': '*\n!a.yaml' }],
    ['kiln', { '.git/info/exclude': 'b.yaml' }],
    ['kiln', { '.git/info/exclude': 'b.yaml', 'Chart.yaml': 'name: kiln' }],
  ])('of the folder %s ignores by %j', async (prefix, rules) => {
    const { paths, warnings } = await read(
      dirname(await packed({ ...samples, ...rules }, prefix)),
      'kiln.tgz',
    );
    const published = paths.filter((path) => path.startsWith('examples/'));
    expect([published, warnings]).toEqual([['examples/a.yaml'], []]);
  });

  it('warns of an ignored schema', async () => {
    const file = await packed({ ...terraform, 'schema.json': '', '.gitignore': '*.json' });
    const warnings = ['kiln.tgz/schema.json: Git ignores this file, so it is left out.'];
    expect((await read(dirname(file), 'kiln.tgz')).warnings).toEqual(warnings);
  });

  it.each<[string, Files]>([
    ['gen', { '.gitignore': '*' }],
    ['package', { '.gitignore': 'a.json', 'package.json': '{}' }],
    ['kiln-1.0.0', { '.gitignore': 'a.json', 'b.json': '', 'PKG-INFO': '' }],
    ['.', { '.gitignore': 'a.json', 'b.json': '', 'kiln.dist-info/METADATA': '' }],
  ])('of %s gives the built files, despite %j', async (prefix, files) => {
    const file = await packed({ 'a.json': '', ...files }, prefix);
    expect((await read(dirname(file), 'kiln.tgz')).paths).toContain('a.json');
  });

  it.each(['kiln.tgz', 'kiln.zip'])('of a commit, %s, gives all that it has', async (name) => {
    const cwd = checkout({ ...samples, '.gitignore': 'b.yaml' }, ['.']);
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    execFileSync('git', [...author, 'commit', '--quiet', '--message=All'], { cwd });
    execFileSync('git', ['archive', `--output=${name}`, 'HEAD'], { cwd });
    expect((await read(cwd, name)).paths).toEqual(all);
  });

  it('that Helm packed gives all that it has', async () => {
    const file = await packed({ ...samples, '.gitignore': 'b.yaml' });
    const bytes = readFileSync(file);
    // The flags for an extra field and a comment, which follow the fixed header.
    const header = Buffer.from(bytes.subarray(0, 10)).fill(0x14, 3, 4);
    writeFileSync(file, Buffer.concat([header, Buffer.from('\x01\0=Helm\0'), bytes.subarray(10)]));
    expect((await read(dirname(file), 'kiln.tgz')).paths).toEqual(all);
  });
});

it('warns of the linked pages and folders of an archive', async () => {
  const cwd = project(terraform);
  const links = ['docs/guides', 'docs/index.md'];
  for (const path of [...links, 'LICENSE']) link(cwd, path, '../outside');
  await create({ cwd, file: join(cwd, 'kiln.tar') }, ['LICENSE', ...links, 'docs/resources']);
  const { warnings } = await read(cwd, 'kiln.tar');
  expect(warnings.filter((line) => line.includes('is a link'))).toEqual(
    links.map((path) => `kiln.tar: ${path}: This entry is a link, and is ignored.`),
  );
});
