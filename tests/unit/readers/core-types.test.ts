import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCatalog } from '../../../src/build/plan/catalog.ts';
import { planSite } from '../../../src/build/plan/index.ts';
import type { Row } from '../../../src/document/blocks.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { coreTypeName } from '../../../src/model/core-types.ts';
import type { Release } from '../../../src/model/release.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { pageNodes } from '../../../src/writers/markdown/blocks.ts';
import { blocksOf, documentOf } from '../../support/documents.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { openApiFile } from '../../support/openapi.ts';

const text = { type: 'string' };
const texts = { type: 'object', additionalProperties: text };
const list = (items: object = text) => ({ type: 'array', items });
const object = (properties: object, required = '') => ({
  type: 'object',
  properties,
  required: required.split(' ').filter(Boolean),
});
const scalars = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, text]));

const selector = object({
  matchExpressions: list(object(scalars('key operator values'))),
  matchLabels: texts,
});
const terms = object({ required: list(object({ labelSelector: selector })) });
const affinity = object({ nodeAffinity: terms, podAffinity: terms, podAntiAffinity: terms });
const toleration = scalars('effect key operator tolerationSeconds value');
const conditionFields = 'type status lastTransitionTime reason message';
const condition = scalars(`${conditionFields} observedGeneration`);
const probe = {
  ...scalars('failureThreshold initialDelaySeconds periodSeconds successThreshold timeoutSeconds'),
  exec: object({ command: list() }),
  httpGet: object({ path: text }),
  tcpSocket: { type: 'object' },
};

const kindOf = (fields: object) => kindWith(JSON.stringify(object(fields)));

function coreTypeAt(release: Release, path: string) {
  const type = release.types.find(({ name }) => name === path);
  if (type?.kind !== 'object') throw new Error(`There is no object at ${path}`);
  return type.coreType && coreTypeName(type.coreType);
}

describe('a core type is known by its shape', () => {
  test.each([
    ['under any name', affinity, 'Affinity'],
    ['in a list', list(object(toleration)), 'Toleration'],
    ['without later fields', object(probe), 'Probe'],
    ['with later fields', object({ ...probe, grpc: object({ port: text }) }), 'Probe'],
    ['with a field of the future', object({ ...probe, future: text }), 'Probe'],
    ['with what it requires', object(condition, conditionFields), 'Condition'],
    ['not when it requires less', object(condition, 'type status'), undefined],
    ['not with a required field of its own', object({ ...probe, own: text }, 'own'), undefined],
    ['not with many fields of its own', object({ ...toleration, own: text }), undefined],
    ['not as a part', object(scalars('key operator value')), undefined],
    ['not with other types', object({ limits: object({ cpu: text }), requests: texts }), undefined],
    ['not by the name alone', object({ zone: text }), undefined],
    [
      'not by its outside alone',
      object({ metadata: object({ name: text }), spec: terms }),
      undefined,
    ],
  ])('%s', (_, schema, name) => {
    const release = kindOf({ affinity: schema, other: schema });
    expect(coreTypeAt(release, 'spec.affinity')).toBe(name);
    expect(coreTypeAt(release, 'spec.other')).toBe(name);
  });

  test('twins are told apart by the type that holds them', () => {
    const release = kindOf({ near: affinity });
    expect(coreTypeAt(release, 'spec.near.podAffinity')).toBe('PodAffinity');
    expect(coreTypeAt(release, 'spec.near.podAntiAffinity')).toBe('PodAntiAffinity');
  });
});

describe('on a page', () => {
  const release = kindOf({ near: affinity, pods: selector });
  const path = 'resources/demo.dev/v1/Box/';
  const document = documentOf(release, path);
  const spec = blocksOf(document)
    .flatMap((block) => (block.kind === 'rows' ? block.rows : []))
    .find(({ anchor }) => anchor === 'spec');
  const [near, pods] = spec?.branches[0]?.rows() as [Row, Row];

  test('it has its name, which leads to kubernetes.io', () => {
    const href = 'https://kubernetes.io/docs/reference/generated/kubernetes-api/latest/';
    expect([near, pods].map((row) => row.head().type[0]?.value)).toEqual([
      [{ text: 'Affinity', href: `${href}#affinity-v1-core` }],
      [{ text: 'LabelSelector', href: `${href}#labelselector-v1-meta` }],
    ]);
  });

  test('a large one is left to a types page, and a small one stays', () => {
    expect(near.branches[0]?.elsewhere).toBe(`/demo/1/${path}types/#spec.near:type`);
    expect(pods.branches[0]?.elsewhere).toBeUndefined();
  });

  test.each([false, true])(
    'Markdown keeps its anchors (rows as headings: %s)',
    (rowsAreHeadings) => {
      const nodes = JSON.stringify(pageNodes(document, { rowsAreHeadings }).nodes);
      expect(nodes).toContain(
        '{"type":"anchor","name":"spec.near.podAffinity.required.labelSelector"}',
      );
      expect(nodes.includes('{"type":"inlineCode","value":"podAffinity"}')).toBe(rowsAreHeadings);
    },
  );
});

test('folding moves no type that had no room on its page', () => {
  const heavy = object({ field: { ...text, description: 'word '.repeat(70_000) } });
  const release = kindOf({ near: affinity, x: heavy, y: heavy, z: heavy });
  const unmarked = release.types.map((type) => ({ ...type, coreType: undefined }));
  const [before, after] = [{ ...release, types: unmarked }, release].map((model) =>
    new ReleaseRoutes(model, '/').pages.flatMap((page) =>
      page.kind === 'types' ? page.types.map(({ name }) => `${page.path} ${name}`) : [],
    ),
  ) as [string[], string[]];
  expect(before).toHaveLength(2);
  expect(after.length).toBeGreaterThan(2);
  expect(after.slice(0, 2)).toEqual(before);
});

test("it leads to the site's own Kubernetes, whatever that is called", async () => {
  const dir = mkdtempSync(join(tmpdir(), 'provdoc-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const schema = { openAPIV3Schema: object({ spec: object({ pods: selector }) }) };
  const spec = { group: 'demo.dev', names: { kind: 'Box' }, versions: [{ name: 'v1', schema }] };
  const files = {
    'boxes/1.0.0': JSON.stringify({ kind: 'CustomResourceDefinition', spec }),
    'k8s/1.30.2': openApiFile(3).text(),
  };
  for (const [folder, content] of Object.entries(files)) {
    mkdirSync(join(dir, 'schemas', folder), { recursive: true });
    writeFileSync(join(dir, 'schemas', folder, 'api.json'), content);
  }
  const reporter = { progress: () => undefined, warn: () => undefined };
  const settings = resolveSettings({ sources: ['schemas'] }, reporter.warn, dir);
  const { units } = await planSite(await loadCatalog(settings, reporter), settings, reporter);
  const links = units.flatMap(
    (unit) => (unit.kind === 'release' && unit.input.externalLinks) || [],
  );
  expect(links.map(([, href]) => href)).toEqual([
    '/k8s/latest/modules/meta/v1/types/#LabelSelector',
  ]);
});
