import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parseConfig } from '../../../src/input/config/config-file.ts';
import { Workspace } from '../../support/provdoc.ts';

const workflow = '.github/workflows/provdoc.yml';

let project: Workspace;
beforeEach(() => void (project = new Workspace()));
afterEach(() => project.remove());

const textOf = (file: string) => readFileSync(join(project.dir, file), 'utf8');
const config = () => parseConfig(textOf('provdoc.yaml'), '', ({ message }) => expect.fail(message));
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
  const { status, stdout } = await project.run('init');
  expect(status).toBe(0);
  expect(stdout).toContain('Found no schema.');
  expect(textOf('provdoc.yaml')).toMatch(/^# yaml-language-server: \$schema=/);
  expect(config()).toEqual({});
  expect(load(textOf(workflow))).toHaveProperty(
    'jobs.publish.steps',
    expect.arrayContaining([
      { run: 'npm ci' },
      { run: 'npx --no-install provdoc check "$RUNNER_TEMP/site"' },
    ]),
  );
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
  project.write('pnpm-lock.yaml', '');
  const { stdout } = await project.run('init');
  expect(config().providers).toEqual({
    acme: { versions: ['provider/a: #é/schema.json'] },
    shop: { versions: ['config/crd'] },
  });
  expect(stdout).toContain('Left out provider/build/copy/schema.json');
  expect(textOf(workflow)).toContain('pnpm@10 install --frozen-lockfile');
});

test("lists a provider's repository as a whole", async () => {
  project.write('go.mod', 'module example.com/acme/shop-operator');
  project.write('config/crd/bases/cart.yaml', dump(crd('Cart')));
  project.write('bundle/cart.yaml', dump(crd('Cart')));
  project.write('infra/.terraform.lock.hcl', '');
  await project.run('init');
  expect(config()).toEqual({ providers: { 'shop-operator': { versions: ['.'] } } });
});

test('lists charts, lock files and Pulumi projects', async () => {
  project.write('charts/store/Chart.yaml', 'name: store\nversion: 1.0.0');
  project.write('charts/store/crds/cart.yaml', crd('Cart'));
  project.write('infra/.terraform.lock.hcl', '');
  project.write('examples/a/.terraform.lock.hcl', '');
  project.write('stack/Pulumi.yaml', 'name: stack\nruntime: nodejs');
  const { stdout } = await project.run('init');
  expect(config()).toEqual({
    sources: ['infra/.terraform.lock.hcl', 'stack'],
    providers: { store: { versions: ['charts/store'] } },
  });
  expect(stdout).toContain('runs the providers that it pins');
});

test('overwrites nothing', async () => {
  project.write('provdoc.yml', 'title: Mine');
  project.write(workflow, 'name: Mine');
  expect((await project.run('init')).status).toBe(0);
  expect([textOf('provdoc.yml'), textOf(workflow)]).toEqual(['title: Mine', 'name: Mine']);
  expect(existsSync(join(project.dir, 'provdoc.yaml'))).toBe(false);
});
