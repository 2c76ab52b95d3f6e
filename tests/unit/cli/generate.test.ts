import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { listEntries } from '../../../src/build/publish/differences.ts';
import { SITE_MARKER } from '../../../src/input/sources/site-marker.ts';
import { Workspace } from '../../support/provdoc.ts';

let workspace: Workspace;
beforeEach(() => {
  workspace = new Workspace();
  writeSchema({ Kept: 'Stays.', Edited: 'Old.', Gone: 'Goes.' });
});
afterEach(() => workspace.remove());

function writeSchema(descriptions: Record<string, string>): void {
  const resources = Object.entries(descriptions).map(([name, description]) => [
    `shop:index:${name}`,
    { description, inputProperties: { unitPrice: { type: 'number' } } },
  ]);
  workspace.write('schemas/shop/1.0.0/schema.json', {
    name: 'shop',
    resources: Object.fromEntries(resources),
  });
}

const at = (file: string) => path.join(workspace.dir, 'docs', file);
const read = (file: string) => readFileSync(at(file), 'utf8');
const files = () =>
  listEntries(at(''), () => true).flatMap(({ file, kind }) => (kind === 'file' ? file : []));
const snapshot = () => Object.fromEntries(files().map((file) => [file, read(file)]));
const generate = (...args: string[]) => workspace.run('generate', '--out', 'docs', ...args);

describe('provdoc generate', { timeout: 120_000 }, () => {
  it.each(['mdx', 'markdown'])('checks pages of the format %s', async (format) => {
    const check = () => generate('--format', format, '--check');
    expect(await check()).toMatchObject({ status: 1 });
    expect(existsSync(at(''))).toBe(false);

    expect(await generate('--format', format)).toMatchObject({ status: 0 });
    for (const file of files())
      workspace.write(`docs/${file}`, read(file).replaceAll('\n', '\r\n'));
    expect(await check()).toMatchObject({ status: 0 });

    const before = snapshot();
    writeSchema({ Kept: 'Stays.', Edited: 'New.', Added: 'Comes.' });
    const { status, stdout } = await check();
    expect(status).toBe(1);
    expect(stdout).toMatch(/^stale: docs\/shop\/.*edited\.mdx?$/im);
    expect(stdout).toMatch(/^missing: docs\/shop\/.*added\.mdx?$/im);
    expect(stdout).toMatch(/^left over: docs\/shop\/.*gone\.mdx?$/im);
    expect(stdout).not.toMatch(/kept/i);
    expect(snapshot()).toEqual(before);
  });

  it('shares the root of a docs tree, through a change of format', async () => {
    const own = { 'index.md': 'Our home.', 'shop/notes.md': 'Our notes.' };
    for (const [file, text] of Object.entries(own)) workspace.write(`docs/${file}`, text);
    expect(await generate('--format', 'docusaurus')).toMatchObject({ status: 0 });
    expect(files()).not.toContain('index.mdx');
    expect(await generate('--format', 'markdown')).toMatchObject({ status: 0 });
    expect(files().filter((file) => !file.endsWith('.md'))).toEqual([]);
    expect(snapshot()).toMatchObject(own);
    expect(await generate('--format', 'markdown', '--check')).toMatchObject({ status: 0 });

    const page = files().find((file) => /kept/i.test(file)) ?? '';
    workspace.write(`docs/${page}`, 'Our own words.');
    const before = snapshot();
    const { status, stderr } = await generate('--format', 'markdown', '--language', 'go');
    expect(stderr).toContain(`error: docs/${page}: This is in the way`);
    expect([status, snapshot()]).toEqual([2, before]);
  });

  /** An operator with one kind, in a group that all of them share. */
  function operator(name: string, kind = name, description = 'A kind.'): string[] {
    const schema = { openAPIV3Schema: { type: 'object', description } };
    workspace.write(`${name}/crd.json`, {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${kind}s.example.com` },
      spec: {
        group: 'example.com',
        scope: 'Cluster',
        names: { kind: kind.toUpperCase(), plural: `${kind}s` },
        versions: [{ name: 'v1', served: true, storage: true, schema }],
      },
    });
    workspace.write(`${name}.yaml`, { providers: { [name]: { versions: [`${name}/crd.json`] } } });
    return ['--config', `${name}.yaml`];
  }

  it.each(['mdx', 'json-schema', 'docusaurus', 'markdown --single-file'])(
    'keeps the files of another provider, as %s',
    async (format) => {
      rmSync(at('../schemas'), { recursive: true });
      const run = (...args: string[]) => generate('--format', ...format.split(' '), ...args);
      await run(...operator('first'));
      const pages = Object.entries(snapshot()).filter(([file]) => !file.startsWith('.provdoc'));
      await run(...operator('second', 'old'));
      workspace.write('docs/notes.txt', 'Ours.');
      const { stdout } = await run(...operator('second'));
      expect(stdout).toContain('Passed over the files of first,');
      expect(snapshot()).toMatchObject({ ...Object.fromEntries(pages), 'notes.txt': 'Ours.' });
      expect(files().join()).toMatch(/second/i);
      expect(files().join()).not.toMatch(/old/i);
      expect(await run(...operator('first'), '--check')).toMatchObject({ status: 0 });
    },
  );

  it.each(['mdx', 'docusaurus', 'markdown --single-file'])(
    "refuses to replace another ecosystem's provider of the same name, as %s",
    async (format) => {
      const run = (...args: string[]) => generate('--format', ...format.split(' '), ...args);
      rmSync(at('../schemas'), { recursive: true });
      workspace.write('vault.json', {
        name: 'vault',
        version: '1.0.0',
        resources: { 'vault:index:A': {} },
      });
      await run('vault.json');
      await run(...operator('between'));
      const before = snapshot();
      const { status, stderr } = await run(...operator('vault'));
      expect(stderr).toContain('holds the Pulumi provider vault, which the Kubernetes provider');
      expect([status, snapshot()]).toEqual([2, before]);
      for (const name of ['vault', 'vault.md']) rmSync(at(name), { recursive: true, force: true });
      expect(await run(...operator('vault'))).toMatchObject({ status: 0 });
    },
  );

  it('knows the ecosystem of MDX whose marker names no makers', async () => {
    rmSync(at('../schemas'), { recursive: true });
    await generate(...operator('vault'));
    const marker = JSON.parse(readFileSync(at(SITE_MARKER), 'utf8')) as object;
    workspace.write(`docs/${SITE_MARKER}`, { ...marker, ecosystems: { vault: 'Pulumi' } });
    const { stderr } = await generate(...operator('vault'));
    expect(stderr).toContain('holds the Pulumi provider vault, which the Kubernetes provider');
  });

  it.each(['mdx', 'markdown'])(
    "refuses to replace another maker's provider of the same name, as %s",
    async (format) => {
      const run = (repository?: string) => {
        workspace.write('vault.json', {
          name: 'vault',
          version: '1.0.0',
          repository,
          resources: { 'vault:index:A': {} },
        });
        return generate('--format', format, 'vault.json');
      };
      // One that names no maker may be anyone's.
      await run();
      expect(await run('https://github.com/acme/vault')).toMatchObject({ status: 0 });
      const before = snapshot();
      const { status, stderr } = await run('https://github.com/other/vault');
      expect(stderr).toContain('vault by acme, which the Pulumi provider vault by other would');
      expect([status, snapshot()]).toEqual([2, before]);
    },
  );

  it('takes a chart that gains its CRDs, or loses them, for the same provider', async () => {
    operator('vault');
    workspace.write('chart/Chart.yaml', { name: 'vault', version: '1.0.0' });
    workspace.write('chart/values.yaml', { replicas: 1 });
    const run = () => generate('--format', 'markdown', 'chart');
    await run();
    cpSync(at('../vault'), at('../chart/crds'), { recursive: true });
    expect(await run()).toMatchObject({ status: 0 });
    expect(files().join()).toContain('resources');
    rmSync(at('../chart/crds'), { recursive: true });
    expect(await run()).toMatchObject({ status: 0 });
  });

  it('takes a release from a new maker, beside one from the old', async () => {
    const release = (version: string, maker: string) => {
      const repository = `https://github.com/${maker}/vault`;
      const schema = { name: 'vault', version, repository, resources: { 'vault:index:A': {} } };
      workspace.write(`${maker}.json`, schema);
      return `${maker}.json`;
    };
    const first = release('1.0.0', 'acme');
    await generate('--format', 'markdown', first);
    const both = await generate('--format', 'markdown', first, release('2.0.0', 'heirs'));
    expect(both).toMatchObject({ status: 0 });
  });

  it.each(['markdown', 'starlight', 'docusaurus', 'mkdocs', 'hugo', 'hugo --single-file'])(
    "refuses to overwrite another run's list of providers, as %s",
    async (format) => {
      const run = (...names: string[]) => {
        for (const name of names)
          workspace.write(`${name}.json`, {
            name,
            version: '1.0.0',
            resources: { [`${name}:index:A`]: {} },
          });
        return generate('--format', ...format.split(' '), ...names.map((name) => `${name}.json`));
      };
      await run('one', 'two');
      const before = snapshot();
      const { status, stderr } = await run('three', 'four');
      expect(stderr).toMatch(/all-providers.mdx?: This was written for one,/);
      expect([status, snapshot()]).toEqual([2, before]);
    },
  );

  it('passes on the languages, the front matter and the wish for one page', async () => {
    workspace.write('provdoc.yaml', 'frontMatter: {draft: false, priority: 5, tags: [api]}');
    const options = ['--format', 'hugo', '--single-file'];
    await generate(...options, '--language', 'python,java', '-l', 'csharp');
    const pages = Object.values(snapshot()).filter((text) => text.includes('Stays.'));
    expect(pages).toHaveLength(1);
    expect(pages[0]).toMatch(/^draft: false\npriority: 5\ntags:\n +- api$/m);
    expect(new Set(pages[0]?.match(/(?<=^```)(?:python|java|csharp|go|typescript)\b/gm))).toEqual(
      new Set(['python', 'java', 'csharp']),
    );
  });

  it.each([
    ['--single-file', '--single-file: This does not go with the format "mdx"'],
    ['--language go', '--language: This does not go with the format "mdx"'],
    ['--format hugo --language go,rust', '"rust" is none of typescript, python'],
    ['--format hugo --language hcl', '--language: No provider here is written in hcl.'],
    ['--format jekyll', 'Allowed choices are mdx, markdown'],
  ])('refuses %s', async (options, message) => {
    const { status, stderr } = await generate(...options.split(' '));
    expect(stderr).toContain(message);
    expect([status, existsSync(at(''))]).toEqual([2, false]);
  });
});
