import { expect, test } from 'vitest';
import type { Block } from '../../../src/document/blocks.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import type { Release } from '../../../src/model/release.ts';
import { blocksOf, contextOf, documentOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { kindWith, pulumiExample, text } from './support.ts';

const fenced = (tag: string, code: string) => `## Example Usage\n\n\`\`\`${tag}\n${code}\n\`\`\``;
const saying = (description: string) => ({ ...text, description });

function widget(inputProperties: object, authored?: string, types = {}): Release {
  const description = authored && fenced('typescript', `new demo.Widget("a", { ${authored} });`);
  const resource = {
    description,
    inputProperties: { branch: text, ...inputProperties },
    requiredInputs: ['branch'],
  };
  return pulumiRelease({ resources: { 'demo:index:Widget': resource }, types });
}

function terraform(): Release {
  const attributes = {
    branch: { type: 'string', required: true },
    colour: { type: 'string', optional: true },
  };
  const description = fenced(
    'hcl',
    'resource "demo_widget" "a" {\nbranch = "trunk"\ncolour = "teal"\n}',
  );
  return terraformRelease({
    resource_schemas: { demo_widget: { block: { attributes, description } } },
  });
}

function kubernetes(): Release {
  const release = kindWith({ required: ['branch'], properties: { branch: text, colour: text } });
  const code = 'apiVersion: example.com/v1\nkind: Widget\nspec: { branch: trunk, colour: teal }';
  release.symbols[0].description = fenced('yaml', code);
  return release;
}

function pageOf(release: Release) {
  const symbol = release.symbols.find(({ kind }) => kind === 'resource') ?? release.symbols[0];
  const blocks = blocksOf(documentOf(release, contextOf(release).routes.homeOf(symbol).path));
  const examples = blocks.filter((block) => block.kind === 'example');
  const codeIn = (block?: Block<'example'>) =>
    block?.blocks.flatMap((it) => (it.kind === 'code' ? it.snippets.map(({ code }) => code) : []));
  return {
    titles: examples.map(({ title }) => title),
    minimal: codeIn(examples.find(({ title }) => title === 'Minimal example')) ?? [],
    fillers: blocks.flatMap((it) => (it.kind === 'code' ? (it.fillers?.() ?? []) : [])),
  };
}

test.each([
  ['Terraform', terraform()],
  ['Kubernetes', kubernetes()],
  ['Pulumi', widget({ colour: text }, 'branch: "trunk", colour: "teal"')],
])('below an authored example of %s, the minimal one sets only what it must', (_name, release) => {
  const { minimal, fillers } = pageOf(release);
  expect(new Set(minimal.map((code) => code.match(/trunk|teal/g)?.join()))).toEqual(
    new Set(['trunk']),
  );
  // These stand in the place of the authored one.
  expect(new Set(fillers.map(({ code }) => code.includes('teal')))).toEqual(new Set([true]));
});

test('with no authored example, the minimal one has likely inputs too', () => {
  expect(pageOf(widget({ name: text })).minimal[0]).toContain('name: ');
});

test.each<[string, object, string, object]>([
  ['what a description calls required', { left: saying('Required.') }, 'left: "a"', { left: 'a' }],
  ['nothing that the author does without', { left: saying('Required.') }, '', {}],
  [
    'the author’s choice of inputs that conflict',
    { left: saying('Conflicts with `right`.'), right: text },
    'right: "a"',
    { right: 'a' },
  ],
  [
    'one of two where either must be set',
    { left: saying('One of\n  `left` or `right` must be set.'), right: text },
    '',
    { left: 'my-left' },
  ],
  [
    'neither where that has a condition',
    { left: saying('Either `left` or `right` must be set if it is open.'), right: text },
    '',
    {},
  ],
])('the required inputs include %s', (_title, inputs, authored, data) => {
  const release = widget(inputs, `branch: "trunk", ${authored}`);
  const [symbol] = release.symbols.filter(({ name }) => name === 'Widget');
  expect(dataOf(exampleOf(release, symbol, 'required').fields)).toEqual({
    branch: 'trunk',
    ...data,
  });
});

test('a resource that requires nothing gets one of the author’s inputs', () => {
  const description = fenced('typescript', 'new demo.Widget("a", { left: "a", right: "b" });');
  const resource = { description, inputProperties: { name: text, left: text, right: text } };
  expect(pulumiExample('required', resource).data).toEqual({ left: 'a' });
});

test('every alternative is a variant where the minimal example takes none', () => {
  const cloud = { $ref: '#/types/demo:index:Cloud' };
  const types = { 'demo:index:Cloud': { type: 'object', properties: { url: text } } };
  const release = widget({ aws: cloud, gcp: cloud }, 'branch: "a", gcp: { url: "b" }', types);
  expect(pageOf(release).titles.slice(0, 4)).toEqual([
    'Minimal example',
    '2 variants',
    'gcp',
    'aws',
  ]);
});

test('variants that would make a page too large are only named', () => {
  const requiredInputs = Array.from({ length: 30 }, (_, at) => `${'long'.repeat(30)}${at}`);
  const types = { 'demo:index:Backend': { type: 'object', properties: { url: text } } };
  const names = ['file', 'sql', 'web', 'tape', 'disk', 'mail'].map((it) => `${it}Backend`);
  const inputProperties = Object.fromEntries([
    ...requiredInputs.map((name) => [name, text]),
    ...names.map((name) => [name, { $ref: '#/types/demo:index:Backend' }]),
  ]);
  const resources = { 'demo:index:Widget': { inputProperties, requiredInputs } };
  const release = pulumiRelease({ resources, types });
  const { titles } = pageOf(release);
  const shown = names.filter((name) => titles.includes(name));
  const last = blocksOf(documentOf(release, 'resources/Widget/')).find(
    (block): block is Block<'note'> =>
      block.kind === 'note' && block.text[0] === 'This page has no room for',
  );
  const named = last?.text.flatMap((part) => (typeof part === 'string' ? [] : part.text)) ?? [];
  expect(titles).toContain(`${shown.length} variants`);
  expect(named).not.toEqual([]);
  // The minimal example has the other.
  expect(new Set([...shown, ...named]).size).toBe(names.length - 1);
});

test('of inputs of which at least one is needed, a minimal example sets one', () => {
  const either = saying('At least one of `colour` and/or `shape` must be specified.');
  const release = widget({ colour: either, shape: text }, 'colour: "teal", shape: "oval"');
  const { minimal } = pageOf(release);
  expect(new Set(minimal.map((code) => code.match(/teal|oval/g)?.length))).toEqual(new Set([1]));
});
