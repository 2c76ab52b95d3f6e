import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { example } from '../../../src/cli/example.ts';
import { ReferenceNames } from '../../../src/document/guides/reference-names.ts';
import { ReleaseContext } from '../../../src/document/release-context.ts';
import { explain, search } from '../../../src/index.ts';
import { plainerNames } from '../../../src/query/name-parts.ts';
import { filesAt, readStrictly } from '../../support/kubernetes.ts';
import { command, Workspace } from '../../support/provdoc.ts';

const text = { type: 'string' };
const object = (properties: object) => ({ type: 'object', properties });
const list = (items: object) => ({ type: 'array', items });
const spec = object({
  rules: list(object({ backendRefs: list(object({ weight: { type: 'integer' } })) })),
  files: object({ 'tls.crt': text }),
  pools: { type: 'object', additionalProperties: object({ size: { type: 'integer' } }) },
});
const block = {
  attributes: { max_age: { type: 'number', optional: true } },
  block_types: {
    rule: { nesting_mode: 'list', block: { attributes: { port: { ...text, optional: true } } } },
  },
};
const sources = {
  yaml: {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'routes.mesh.example.com' },
    spec: {
      group: 'mesh.example.com',
      scope: 'Namespaced',
      names: { kind: 'Route', plural: 'routes' },
      versions: [
        { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: object({ spec }) } },
      ],
    },
  },
  hcl: {
    format_version: '1.0',
    provider_schemas: {
      'acme/demo': {
        resource_schemas: { demo_wall: { block } },
        data_source_schemas: { demo_wall: { block } },
      },
    },
  },
  typescript: {
    name: 'box',
    version: '1.0.0',
    resources: { 'box:s3:Bucket': { inputProperties: { maxAge: text } } },
  },
};

const workspace = new Workspace();
const files = Object.keys(sources).map((language) => `${language}.json`);
const options = { cwd: workspace.dir, sources: files };
const client = new Client({ name: 'test', version: '1.0.0' });

beforeAll(async () => {
  for (const [language, source] of Object.entries(sources))
    workspace.write(`${language}.json`, source);
  const args = [command, 'mcp', ...files];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: workspace.dir }),
  );
});

afterAll(async () => {
  await client.close();
  workspace.remove();
});

const route = 'mesh.example.com/v1/Route';

describe.each([
  ['Route.spec.rules.0.backendRefs.0.weight', 'yaml', route, 'spec.rules.backendRefs.weight'],
  ['Route.spec.rules[0].backendRefs[*].weight', 'yaml', route, 'spec.rules.backendRefs.weight'],
  ['routes.spec.rules.backend_refs', 'yaml', route, 'spec.rules.backendRefs'],
  ['Route.spec.files.tls.crt', 'yaml', route, 'spec.files.tls.crt'],
  ["Route.spec.files['tls.crt']", 'yaml', route, 'spec.files.tls.crt'],
  ['Route.spec.pools["eu.west"].size', 'yaml', route, 'spec.pools.size'],
  ['demo_wall.max_age', 'hcl', 'demo_wall', 'max_age'],
  ['demo_wall.main.max_age', 'hcl', 'demo_wall', 'max_age'],
  ['demo_wall.main["a"].rule[0].port', 'hcl', 'demo_wall', 'rule.port'],
  ['data.demo_wall.main[0].max_age', 'hcl', 'data.demo_wall', 'max_age'],
  ['box.s3.Bucket.max_age', 'typescript', 'box:s3:Bucket', 'maxAge'],
  ['BucketArgs.MaxAge', 'typescript', 'box:s3:Bucket', 'maxAge'],
  ['box:s3:Bucket#maxAge', 'typescript', 'box:s3:Bucket', 'maxAge'],
] as const)('%s', (name, language, token, fieldPath) => {
  const file = path.join(workspace.dir, `${language}.json`);
  const field = fieldPath.replace(/.*\./, '');

  test('is explained', async () => {
    expect(await explain(name, options)).toMatchObject({ name: `${token}.${fieldPath}` });
  });

  test('is the first result of a search', async () => {
    expect((await search(name, options)).results[0]).toMatchObject({ token, path: fieldPath });
  });

  test('is set in its example', async () => {
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    onTestFinished(() => write.mockRestore());
    await example(file, name, { language });
    expect(write.mock.calls.join('')).toContain(field);
  });

  test.each(['explain', 'example'])('is taken by the MCP tool %s', async (tool) => {
    const { content, isError } = await client.callTool({ name: tool, arguments: { name } });
    expect(isError).toBeFalsy();
    expect(JSON.stringify(content)).toContain(`${token}.${fieldPath}`);
  });

  test('is a link in a guide', () => {
    const info = { title: '', version: '1', root: '/', providerRoot: '/', externalLinks: [] };
    const open = () => new ReleaseContext(readStrictly(filesAt(file)), info);
    const names = new ReferenceNames([{ segment: 'one', key: '', open }], (_, find) => find());
    const { target } = names.resolve(name, undefined);
    expect([target.token, target.path.join('.')]).toEqual([token, fieldPath]);
  });
});

test.each([
  ['demo_wall.max_ag', 'demo_wall has no field "max_ag"'],
  ['demo_wall.rule.max_age', 'demo_wall.rule has no field "max_age"'],
  ['Bucket.main.maxAge', 'box:s3:Bucket has no field "main"'],
  ["Route.spec['rulez']", `${route}.spec has no field "rulez"`],
])('a slip in %s is not taken for a label or key', async (name, message) => {
  await expect(explain(name, options)).rejects.toThrow(message);
});

test.each(['v1.2.0', '10.0.0.1'])('search does not take the numbers in %s for indexes', (name) => {
  expect(plainerNames(name)).toEqual([name]);
});
