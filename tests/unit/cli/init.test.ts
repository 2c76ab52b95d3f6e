import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { publishedAction } from '../../../src/cli/init/action.ts';
import { releaseTags } from '../../../src/cli/init/series.ts';
import { parseConfig } from '../../../src/input/config/config-file.ts';
import { Workspace } from '../../support/provdoc.ts';

const workflow = '.github/workflows/provdoc.yml';

let project: Workspace;
beforeEach(() => void (project = new Workspace()));
afterEach(() => project.remove());

const textOf = (file: string) => readFileSync(join(project.dir, file), 'utf8');
const config = () => parseConfig(textOf('provdoc.yaml'), '', ({ message }) => expect.fail(message));
const git = (...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
    cwd: project.dir,
    encoding: 'utf8',
  }).trim();
function startRepository(origin: string) {
  git('init', '--quiet');
  git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=first');
  git('remote', 'add', 'origin', origin);
}
const init = () => project.run('init', '--action', 'acme/provdoc@abc');
const schema = (name: string) => ({ name, resources: { [`${name}:index:Thing`]: {} } });
const crd = (kind: string) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  spec: {
    group: 'shop.example.com',
    scope: 'Namespaced',
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [{ name: 'v1', schema: { openAPIV3Schema: { type: 'object' } } }],
  },
});

test('starts an empty project', async () => {
  const { status, stdout } = await init();
  expect(status).toBe(0);
  expect(stdout).toContain('Found no schema.');
  expect(textOf('.gitignore')).toBe('/.provdoc/\n/dist/\n');
  expect(config()).toEqual({});
  expect(load(textOf(workflow))).toHaveProperty(
    'jobs.publish.steps',
    expect.arrayContaining([expect.objectContaining({ uses: 'acme/provdoc@abc' })]),
  );
});

test('gets its own files past .gitignore', async () => {
  project.write('.gitignore', '/*.yaml\n.github/');
  git('init', '--quiet');
  expect((await init()).stdout).toContain(`git add --force ${workflow}\n`);
  expect(git('status', '--porcelain')).toContain('?? provdoc.yaml');
});

test("lists the project's own schemas, each release once", async () => {
  project.write('provider/a: #é/schema.json', schema('acme'));
  project.write('provider/build/copy/schema.json', schema('acme'));
  project.write('config/crd/cart.yaml', crd('Cart'));
  project.write('config/crd/order.yaml', crd('Order'));
  project.write('schemas/listed/1.0.0/schema.json', schema('listed'));
  project.write('provider/testdata/schema.json', schema('sample'));
  project.write('package.json', { name: 'site', version: '1.0.0' });
  project.write('broken.json', '{');
  const { stdout } = await init();
  expect(config().providers).toEqual({
    acme: { versions: ['provider/a: #é/schema.json'] },
    shop: { versions: ['config/crd'] },
  });
  expect(stdout).toContain('Left out provider/build/copy/schema.json');
  expect(textOf(workflow)).not.toMatch(/setup-(go|helm|opentofu)/);
});

test("lists a provider's repository as a whole", async () => {
  project.write('go.mod', 'module example.com/acme/shop-operator');
  project.write('config/crd/bases/cart.yaml', dump(crd('Cart')));
  project.write('bundle/cart.yaml', dump(crd('Cart')));
  project.write('infra/.terraform.lock.hcl', '');
  await init();
  expect(config()).toEqual({ providers: { 'shop-operator': { versions: ['.'] } } });
});

test('lists charts, lock files and Pulumi projects', async () => {
  project.write('charts/store/Chart.yaml', 'name: store\nversion: 1.0.0');
  project.write('charts/store/crds/cart.yaml', crd('Cart'));
  project.write('infra/.terraform.lock.hcl', '');
  project.write('examples/a/.terraform.lock.hcl', '');
  project.write('stack/Pulumi.yaml', 'name: stack\nruntime: nodejs');
  const { stdout } = await init();
  expect(config()).toEqual({
    sources: ['infra/.terraform.lock.hcl', 'stack'],
    providers: { store: { versions: ['charts/store'] } },
  });
  expect(stdout).toContain('runs the providers that it pins');
  expect(textOf(workflow)).toMatch(/setup-opentofu[^]*setup-helm/);
});

test('overwrites nothing', async () => {
  project.write('provdoc.yml', 'title: Mine');
  project.write(workflow, 'name: Mine');
  expect((await init()).status).toBe(0);
  expect([textOf('provdoc.yml'), textOf(workflow)]).toEqual(['title: Mine', 'name: Mine']);
  expect(existsSync(join(project.dir, 'provdoc.yaml'))).toBe(false);
});

test("gives a Terraform provider's tags and checkout a schema, and says that this runs code", async () => {
  project.write('go.mod', 'module example.com/terraform-provider-shop');
  project.write('docs/index.md', '# Shop\n\n    source = "acme/shop"');
  project.write(
    'docs/resources/cart.md',
    '---\npage_title: shop_cart\n---\n# shop_cart (Resource)\n\n## Schema\n\n### Required\n\n- `name` (String) A name.\n',
  );
  project.write('.gitignore', 'dist');
  startRepository('git@github.com:fork/terraform-provider-shop.git');
  git('tag', 'v1.0.0');
  expect((await init()).stdout).toContain('compiles this checkout with Go, and runs it');
  expect(load(textOf('provdoc.yaml'))).toHaveProperty('providers.shop.versions', [
    { git: '.', tags: 'v*.*.*', schema: 'terraform:acme/shop' },
    { source: '.', schema: 'build' },
  ]);
  expect(textOf(workflow)).toMatch(/setup-go[^]*setup-opentofu/);
  expect(textOf('.gitignore')).toBe('dist\n/.provdoc/\n');
});

test.each([
  ['', true, 'v*.*.*'],
  ['v1 v1.0 v1.0.0 api/v1.0.0 api/v1.1.0 shop-chart-1.0.0', true, 'v*.*.*'],
  ['0.9.0 v1.0.0 sdk/v1.0.0', true, '*.*.*'],
  ['1.0.0 chart-1.0.0', true, '?.*.*'],
  ['v1.0 v1.1', true, 'v*.*'],
  ['shop/v1.0.0 api/v1.0.0 api/v1.1.0', true, 'shop/v*.*.*'],
  ['v2.0.0 shop-1.0.0 other-1.0.0', false, 'shop-*.*.*'],
])('finds the series among "%s"', (tags, isWhole, pattern) => {
  expect(releaseTags(tags.split(' '), 'shop', isWhole)).toBe(pattern);
});

test("names a clone's commit as the action only once it is pushed", async () => {
  startRepository('https://github.com/acme/provdoc.git');
  expect(await publishedAction(project.dir)).toBeUndefined();
  git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  expect(await publishedAction(project.dir)).toBe(`acme/provdoc@${git('rev-parse', 'HEAD')}`);
});

test.each([
  [
    '.package-lock.json',
    '"node_modules/provdoc": {\n"resolved": "git+ssh://git@github.com/acme/provdoc.git#abc"}',
    'acme/provdoc@abc',
  ],
  [
    '.pnpm/lock.yaml',
    '  provdoc@https://codeload.github.com/acme/provdoc/tar.gz/abc:',
    'acme/provdoc@abc',
  ],
  ['.package-lock.json', '"node_modules/provdoc": {\n"resolved": "file:provdoc.tgz"}', undefined],
])('takes the action from an install, by %s', async (file, record, action) => {
  project.write(`node_modules/${file}`, record);
  expect(await publishedAction(join(project.dir, 'node_modules/provdoc'))).toBe(action);
});

test('the configuration works before the first tag', async () => {
  project.write('go.mod', 'module example.com/acme/shop-operator');
  project.write('config/crd/bases/cart.yaml', dump(crd('Cart')));
  startRepository('https://github.com/acme/shop-operator');
  await init();
  const { status, stderr } = await project.run('generate', '--format=markdown', '--out=md');
  expect([status, stderr]).toEqual([0, expect.stringContaining('No tag matches "v*.*.*" yet.')]);
});
