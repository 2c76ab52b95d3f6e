import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { describe, expect, it } from 'vitest';
import { type Flags, resolveSettings } from '../../../src/input/config/settings.ts';
import { readSources } from '../../../src/input/read-sources.ts';
import { describeProblem, NoSchemaError, type Problem } from '../../../src/model/problem.ts';
import type { SourceFile } from '../../../src/model/source-file.ts';
import { open } from './open.ts';
import { project, schema } from './project.ts';
import { setEnvironment } from './server.ts';

const page = '---\npage_title: Thing\n---\n';
const exported = '{"format_version":"1.0","provider_schemas":{}}';
const goMod = (name: string) => ({ 'go.mod': `module example.com/acme/${name}/v2\n` });
const crd = (plural: string, group = 'shop.io') =>
  `kind: CustomResourceDefinition\nspec:\n  group: ${group}\n  names:\n    plural: ${plural}\n`;
const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** Each release that the readers would get, as `name@version: files + companions`. */
async function found(cwd: string, flags: Flags = { sources: ['.'] }) {
  const notes: string[] = [];
  const warn = (problem: Problem) => notes.push(describeProblem(problem));
  const paths = (files: SourceFile[] = []) => files.map(({ path }) => path).sort();
  const settings = resolveSettings(flags, warn, cwd);
  const reporter = { warn, progress: () => undefined };
  const { releases, problems } = await readSources(settings, reporter, (input) => {
    const { provider = input.likelyProvider ?? '', version = '', files, companions = [] } = input;
    if (files.length + companions.length === 0) throw new NoSchemaError({ message: 'Empty.' });
    const words = [`${provider}@${version}:`, ...paths(files), '+', ...paths(companions)];
    return [{ ecosystem: 'terraform' as const, line: words.join(' ') }];
  });
  return [...releases.map(({ line }) => line), ...notes, ...problems.map(describeProblem)];
}

function commit(cwd: string, ...tags: string[]): void {
  setEnvironment({ GIT_CONFIG_GLOBAL: join(cwd, 'none'), GIT_CONFIG_NOSYSTEM: '1' });
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd });
  git('init', '--quiet');
  git('config', 'uploadpack.allowFilter', 'true');
  git('add', '.');
  git('commit', '--quiet', '--allow-empty', '-m', 'Release');
  for (const tag of tags) git('tag', tag);
}

const terraform = {
  ...goMod('terraform-provider-shop'),
  'docs/index.md': page,
  'docs/resources/cart.md': page,
  'docs/cdktf/python/resources/cart.md': page,
  'internal/testdata/schema.json': exported,
  'vendor/other/crd.yaml': crd('others'),
};
const terraformFound = '+ docs/index.md docs/resources/cart.md';

const pulumiSchema = 'provider/cmd/pulumi-resource-shop/schema.json';
const pulumi = {
  [pulumiSchema]: schema('shop', { logoUrl: 'https://example.com/shop/main/assets/logo.svg' }),
  'sdk/nodejs/package.json': '{}',
  'examples/other/schema.json': schema('other'),
  'docs/_index.md': '',
  'assets/logo.svg': '',
  'assets/other.svg': '',
};

const cases: [string, Record<string, string>, string][] = [
  ['Terraform docs', terraform, `shop@: ${terraformFound}`],
  [
    'Terraform docs with a schema and examples',
    { ...terraform, 'tools/a.json': exported, 'examples/provider/provider.tf': '' },
    `shop@: examples/provider/provider.tf tools/a.json ${terraformFound}`,
  ],
  [
    'legacy docs',
    { ...goMod('shop'), 'website/docs/r/cart.html.markdown': page, 'docs/contributing.md': '' },
    'shop@: + website/docs/r/cart.html.markdown',
  ],
  [
    'a Pulumi provider',
    { ...goMod('pulumi-shop'), ...pulumi },
    `shop@: ${pulumiSchema} + assets/logo.svg docs/_index.md sdk/nodejs/package.json`,
  ],
  [
    'a Kubebuilder operator',
    {
      ...goMod('shop'),
      'config/crd/bases/carts.yaml': crd('carts'),
      'config/crd/patches/carts.yaml': 'kind: CustomResourceDefinition',
      'config/samples/cart.yaml': '',
      'bundle/manifests/carts.yaml': crd('carts'),
      'releases/1.0.0/all.yaml': crd('olds'),
      'charts/shop/Chart.yaml': 'name: shop',
      'charts/shop/values.yaml': '',
      'docs/resources/carts.md': '# Carts',
    },
    'shop@: charts/shop/Chart.yaml charts/shop/values.yaml config/crd/bases/carts.yaml + charts/shop/Chart.yaml charts/shop/values.yaml config/samples/cart.yaml',
  ],
  [
    'an operator with channels and borrowed CRDs',
    {
      ...goMod('shop'),
      'crd/standard/carts.yaml': crd('carts'),
      'crd/standard/z-all.yaml': `${crd('carts')}---\n${crd('orders')}`,
      'crd/standard/orders.yaml': crd('orders'),
      'crd/admin/users.yaml': crd('users', 'admin.shop.io'),
      'crd/experimental/all.yaml': ['carts', 'orders', 'wishes'].map((it) => crd(it)).join('---\n'),
      'crd/needed/issuers.yaml': crd('issuers', 'other.io'),
      'test/crds/fakes.yaml': crd('fakes'),
    },
    'shop@: crd/admin/users.yaml crd/standard/carts.yaml crd/standard/orders.yaml +',
  ],
  [
    'an operator with its CRDs among its examples',
    {
      ...goMod('shop'),
      'example/crd/carts.yaml': crd('carts'),
      'example/crd-full/carts.yaml': `${crd('carts')}# With descriptions.`,
      'example/cart.yaml': '',
    },
    'shop@: example/crd-full/carts.yaml + example/cart.yaml',
  ],
];

describe('a repository', () => {
  it.each(cases)('is one release when it holds %s', async (_, files, expected) => {
    const cwd = project(under('shop-main', files));
    await create({ file: join(cwd, 'shop.tgz'), cwd, gzip: true }, ['shop-main']);
    expect(await found(cwd, { sources: ['shop-main', 'shop.tgz'] })).toEqual([expected, expected]);
  });

  it('may be laid out as <provider>/<version>/', async () => {
    const cwd = project({
      'terraform-provider-shop/1.0.0/website/docs/r/cart.md': page,
      'own/2.0.0/schema.json': schema('own'),
      'own/2.0.0/docs/_index.md': '',
    });
    expect(await found(cwd)).toEqual([
      'own@2.0.0: schema.json + docs/_index.md',
      'shop@1.0.0: + website/docs/r/cart.md',
    ]);
  });

  it('is not a project that keeps releases', async () => {
    const files = { ...goMod('site'), 'a/1.0/schema.json': '', 'b/2.0/crds.yaml': crd('carts') };
    expect(await found(project(files))).toEqual(['a@1.0: schema.json +', 'b@2.0: crds.yaml +']);
  });

  it('takes nothing from outside itself, or from a built site', async () => {
    const cwd = project({
      ...under('shop', terraform),
      'shop/docs/site/.provdoc-site.json': '{}',
      'shop/docs/site/index.md': '',
      'outside/note.md': '',
    });
    symlinkSync(join(cwd, 'outside'), join(cwd, 'shop/docs/guides'));
    symlinkSync(join(cwd, 'outside/note.md'), join(cwd, 'shop/docs/note.md'));
    expect(await found(join(cwd, 'shop'))).toEqual([
      `shop@: ${terraformFound}`,
      expect.stringMatching(/docs\/guides: This link leads out of the source/),
      expect.stringMatching(/docs\/note.md: This link leads out of the source/),
    ]);
  });

  it('has the version of the tag that it is at', async () => {
    const cwd = project(terraform);
    commit(cwd, 'nightly', 'chart-9.0.0', 'v1.2.0');
    expect(await found(cwd)).toEqual([`shop@v1.2.0: ${terraformFound}`]);
    commit(cwd);
    expect(await found(cwd)).toEqual([`shop@: ${terraformFound}`]);
  });
});

it('gives a chart without a version that of its tag', async () => {
  const cwd = project({ 'Chart.yaml': 'name: shop', 'crds/a.json': '' });
  commit(cwd, 'shop-1.2.0');
  expect((await open(cwd, '.')).likelyVersions).toEqual(['1.2.0']);
});

describe('a git source', () => {
  it('gives each tag that has docs', async () => {
    const repository = project(goMod('terraform-provider-shop'));
    commit(repository, 'v0.1.0');
    cpSync(project(terraform), repository, { recursive: true });
    commit(repository, 'v1.0.0');
    const cwd = project({ 'provdoc.yaml': `providers: {p: {versions: [{git: "${repository}"}]}}` });
    expect(await found(cwd, {})).toEqual([
      `p@v1.0.0: ${terraformFound}`,
      expect.stringContaining('@v0.1.0: This tag has no schema'),
    ]);
    expect(await found(cwd, { sources: [`git:${repository}#v1.0.0:docs`] })).toEqual([
      expect.stringContaining(`@v1.0.0: ${terraformFound}`),
    ]);
  });

  it('gives the docs of a schema in its usual place', async () => {
    const repository = project(pulumi);
    commit(repository, 'v1.0.0');
    const sources = [`git:${repository}#v1.0.0:${pulumiSchema}`];
    expect(await found(project({}), { sources })).toEqual([
      '@v1.0.0: schema.json + assets/logo.svg docs/_index.md sdk/nodejs/package.json',
    ]);
  });

  it.each(['git:shop', 'git:#v1', 'git:shop#', 'git:shop#v1:../a'])(
    'refuses %s',
    async (source) => {
      await expect(found(project({}), { sources: [source] })).rejects.toThrow('address and a tag');
    },
  );
});

describe('docs and samples that lie elsewhere', () => {
  const files = {
    'schemas/p/1.0/schema.json': exported,
    'schemas/p/1.0/docs/resources/own.md': page,
    'schemas/p/1.0/examples/own.yaml': '',
    'repo/website/docs/r/cart.md': page,
    'samples/cart.yaml': '',
  };

  it.each<[string, Flags]>([
    ['', { docs: 'repo' }],
    ['', { docs: 'repo/website/docs' }],
    ['', { docs: 'repo.tgz' }],
    ['', { docs: 'git:repo#v1.0.0:website/docs' }],
    ['providers: {p: {docs: repo}}', {}],
    ['providers: {p: {docs: gone, versions: [{source: schemas/p/1.0, docs: repo}]}}', {}],
  ])('are named by %j and %j', async (config, flags) => {
    const cwd = project({ ...files, 'provdoc.yaml': config });
    await create({ file: join(cwd, 'repo.tgz'), cwd, gzip: true }, ['repo']);
    if (flags.docs?.startsWith('git:')) commit(join(cwd, 'repo'), 'v1.0.0');
    expect(await found(cwd, { ...flags, examples: 'samples' })).toEqual([
      'p@1.0: schema.json + docs/r/cart.md examples/cart.yaml',
    ]);
  });

  it('are watched', () => {
    const cwd = project(files);
    const { inputPaths } = resolveSettings({ docs: 'repo' }, () => undefined, cwd);
    expect(inputPaths).toContain(join(cwd, 'repo'));
  });

  it.each([
    ['gone', 'No such docs folder'],
    ['samples', 'no Markdown page'],
    ['npm:shop', 'this kind of source'],
  ])('are refused in %s', async (docs, message) => {
    expect(await found(project(files), { docs })).toContainEqual(expect.stringContaining(message));
  });
});
