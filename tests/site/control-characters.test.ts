import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Workspace } from '../support/provdoc.ts';

const odd = 'a\u001B[2J\u009B\u202Ez';
const escaped = String.raw`a\u001b[2J\u009b\u202ez`;
const control = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u;

const workspace = new Workspace();
afterAll(() => workspace.remove());

for (const version of ['1.0.0', '2.0.0']) {
  const field = { type: 'string', description: `Says ${odd} and &#x202e;.`, default: odd };
  const properties = { mode: field, [odd + version]: { type: 'string', enum: [odd] } };
  const openAPIV3Schema = { type: 'object', description: odd, properties };
  workspace.write(`schemas/demo/${version}/crd.json`, {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'boxes.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Box', plural: 'boxes' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  });
}
workspace.write('guides/start.md', `---\ntitle: "A \\u202e title"\n---\n\n${odd} &#x202e;`);
workspace.write('provdoc.yaml', 'site: https://example.com\nguides: guides');

async function textsOf(out: string, ...args: string[]): Promise<string[]> {
  const { status, stderr } = await workspace.run(...args, '--out', out);
  expect(status, stderr).toBe(0);
  const dir = path.join(workspace.dir, out);
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  const textOf = (file: string) => readFileSync(path.join(dir, file), 'utf8');
  const texts = files.filter((file) => /\.(?:html|json|md|txt|xml|atom)$/.test(file));
  expect(texts.filter((file) => control.test(file + textOf(file)))).toEqual([]);
  return texts.map(textOf);
}

test.each([
  ['site', ['build']],
  ['markdown', ['generate', '--format', 'markdown']],
])('the %s drops controls from prose, and escapes those of values', async (out, args) => {
  const text = (await textsOf(out, ...args)).join('\n');
  expect(text).toContain(escaped);
  expect(text).toMatch(/Says a\\?\[2Jz and/);
});

test('a JSON Schema keeps the true default', async () => {
  const texts = await textsOf('json', 'generate', '--format', 'json-schema');
  const schema = texts.find((text) => text.includes('"mode"')) ?? '';
  expect(JSON.parse(schema)).toMatchObject({ properties: { mode: { default: odd } } });
});

test('the Markdown of explain and MCP has them escaped', async () => {
  const { stdout } = await workspace.run('explain', 'Box', '--format', 'markdown');
  expect(stdout).not.toMatch(control);
  expect(stdout).toContain(escaped);
});
