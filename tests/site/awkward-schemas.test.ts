import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Workspace } from '../support/provdoc.ts';
import { type RawSchema, walkSchema } from '../support/pulumi-walk.ts';
import { indexSite, type SitePage } from '../support/site-index.ts';

const text = { type: 'string' };
const ref = (token: string, schema = '') => ({ $ref: `${schema}#/types/${token}` });
const each = <Value>(names: string[], value: (name: string) => Value) =>
  Object.fromEntries(names.map((name) => [name, value(name)]));

const passages = [
  'Reads import.meta.env.SITE and import.meta.env.X and process.env.HOME',
  'Quotes ${x}, {{y}}, {1 + 1} and <name>',
  'import fs from "node:fs"',
  'export const leaked = 6',
  "Replaces $& and $' and $1",
  'Shows <Properties of="nothing" /> as it is',
];
const description = [
  '---\nlayout: ./missing.astro\n---',
  ...passages,
  '<script>window.ran = 1</script>',
  '<img src="x" onerror="window.ran = 1"> [link](javascript:window.ran=1)',
].join('\n\n');

const memberNames = [
  'Index',
  'index',
  'Thing',
  'THING',
  '__proto__',
  'constructor',
  '..',
  '../../../../up',
  'types',
  'index.html',
  'a b#c?d%',
  '${x}',
  '<b>"',
];
const propertyNames = [
  'inputs',
  'outputs',
  '__proto__',
  'constructor',
  'name',
  'Name',
  '../x',
  '${x}',
  '<b>"',
  'a#b%',
  'import.meta.env.X',
];
const properties = each(propertyNames, () => text);

const hostile = {
  name: 'hostile',
  displayName: 'import.meta.env.SITE </title> ${x}',
  description,
  resources: {
    ...each(
      memberNames.map((name) => `hostile:index:${name}`),
      () => ({ inputProperties: properties }),
    ),
    ...each(['hostile:../..:Up', 'hostile:Thing:types', 'hostile:__proto__:Index'], () => ({})),
    'hostile:index:Text': { description },
    'hostile:index:Row': {
      inputProperties: { row: { ...ref('hostile:index:__proto__'), description } },
    },
  },
  functions: { 'hostile:index:Thing': { inputs: { properties } } },
  types: each(
    memberNames.filter((name) => !name.includes(' ')).map((name) => `hostile:index:${name}`),
    () => ({ type: 'object', properties }),
  ),
};

const consumer = {
  name: 'consumer',
  resources: {
    'consumer:index:User': {
      inputProperties: {
        present: ref('fan:index:Level3', '/fan/v1.0.0/schema.json'),
        absent: ref('elsewhere:index:Widget', '/elsewhere/v1.0.0/schema.json'),
      },
    },
  },
};

/** Thirty levels of six properties, each of the next level's type. */
const level = (depth: number) => `fan:index:Level${String(depth)}`;
const fan = {
  name: 'fan',
  resources: { 'fan:index:Root': { inputProperties: { tree: ref(level(0)) } } },
  types: Object.fromEntries(
    Array.from({ length: 30 }, (_, depth) => [
      level(depth),
      {
        type: 'object',
        properties: each(
          ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `${name}SomeSettingName`),
          () => (depth < 29 ? ref(level(depth + 1)) : text),
        ),
      },
    ]),
  ),
};

const schemas: RawSchema[] = [hostile, consumer, fan];
const workspace = new Workspace();
let site: string;
let pages: SitePage[];

beforeAll(async () => {
  for (const schema of schemas) workspace.write(`in/${schema.name}/1.0.0/schema.json`, schema);
  site = await workspace.build('in');
  pages = indexSite(site);
});
afterAll(() => {
  workspace.remove();
});

function documentOf(token: string) {
  const page = pages.find((candidate) => candidate.token === token);
  if (!page) throw new Error(`${token} has no page.`);
  return parseDocument(readFileSync(page.file, 'utf8'));
}

it('checks clean', async () => {
  expect(await workspace.run('check', site)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no problems'),
  });
});

it.each(schemas)('documents all of $name', (schema) => {
  expect(walkSchema(schema, indexSite(path.join(site, schema.name, '1.0.0'))).missing).toEqual([]);
});

it('keeps each page below its release, at a path that case does not decide', () => {
  expect(readdirSync(workspace.dir).sort()).toEqual(['.provdoc', 'in', 'site']);
  const outside = pages.filter((page) => page.token && !/^\w+\/(latest|1\.0\.0)\//.test(page.path));
  expect(outside).toEqual([]);
  expect(new Set(pages.map((page) => page.path.toLowerCase())).size).toBe(pages.length);
});

describe.each(['hostile:index:Text', 'hostile:index:Row'])('the description on %s', (token) => {
  const main = () => DomUtils.getElementsByTagName('main', documentOf(token));

  it.each([...passages, 'layout: ./missing.astro'])('keeps as text: %s', (passage) => {
    expect(DomUtils.textContent(main())).toContain(passage);
  });

  it('runs no code', () => {
    const active = DomUtils.findAll(
      ({ name, attribs }) =>
        name === 'script' || 'onerror' in attribs || /^javascript:/i.test(attribs.href ?? ''),
      main(),
    );
    expect(active.map((element) => DomUtils.getOuterHTML(element))).toEqual([]);
  });
});

it('keeps a provider’s title as text', () => {
  const title = DomUtils.getElementsByTagName('title', documentOf('hostile:index:Text'));
  expect(DomUtils.textContent(title)).toContain(hostile.displayName);
});

it.each([
  [
    'present',
    /Level3/,
    [expect.stringMatching(/^\/fan\/[\w.]+\/resources\/Root\/types\/#Level3$/)],
  ],
  ['absent', /elsewhere.*Widget/, []],
])('shows an external type whose provider is %s', (anchor, name, links) => {
  const row = DomUtils.getElementById(anchor, documentOf('consumer:index:User'));
  const type = DomUtils.getElementsByClassName('type', row ?? []);
  expect(DomUtils.textContent(type)).toMatch(name);
  expect(DomUtils.getElementsByTagName('a', type).map(({ attribs }) => attribs.href)).toEqual(
    links,
  );
});

it('keeps pages below 1 MB when types fan out exponentially', () => {
  const root = pages.find((page) => page.token === 'fan:index:Root');
  expect(root?.ids).toContain('tree.fSomeSettingName.fSomeSettingName');
  expect(root?.deferred.size).toBeGreaterThan(0);
  expect(Math.max(...pages.map((page) => page.bytes))).toBeLessThan(1e6);
});
