import { describe, expect, test } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { indexOf, propertiesOfType } from '../../../src/model/lookup.ts';
import type { Problem } from '../../../src/model/problem.ts';
import type { Release } from '../../../src/model/release.ts';
import { documentOf } from '../../support/documents.ts';
import { fieldsOf, readStrictly } from '../../support/kubernetes.ts';
import { openApiFile } from '../../support/openapi.ts';
import { sourceFile } from '../../support/releases.ts';

function minimal(release: Release, token: string) {
  const symbol = indexOf(release).resources.get(token) ?? expect.unreachable();
  return dataOf(exampleOf(release, symbol, 'minimal').fields);
}

describe.each([2, 3] as const)('OpenAPI v%i', (version) => {
  const release = readStrictly([openApiFile(version)]);
  const { resources, types } = indexOf(release);

  test('whole objects are kinds, and lists are not', () => {
    expect(release).toMatchObject({ name: 'kubernetes', version: '1.30.2' });
    expect(release.symbols.map(({ token, module }) => [token, module])).toEqual([
      ['apps/v1/Deployment', 'apps/v1'],
      ['batch/v1/Job', 'batch/v1'],
      ['v1/Namespace', 'core/v1'],
      ['v1/Pod', 'core/v1'],
    ]);
    expect(documentOf(release, 'resources/core/v1/Pod/').route.kind).toBe('symbol');
  });

  test.each([
    ['v1/Pod', 'Namespaced', 'pods', ['log', 'status']],
    ['v1/Namespace', 'Cluster', 'namespaces', ['finalize']],
    ['apps/v1/Deployment', 'Namespaced', 'deployments', ['scale']],
  ])('the paths say how %s is served', (token, scope, plural, subresources) => {
    expect(resources.get(token)?.kubernetes).toMatchObject({ scope, plural, subresources });
  });

  test('a definition is one type that kinds share', () => {
    const container = fieldsOf(release, 'v1/Pod').get('spec.containers.name');
    const other = fieldsOf(release, 'apps/v1/Deployment').get('spec.template.spec.containers.name');
    const type = types.get('io.k8s.api.core.v1.Container');
    expect(type).toMatchObject({ name: 'Container', module: 'core/v1' });
    expect(other).toBe(container);
    expect(propertiesOfType(type)).toContain(container);
  });

  test("Go's zero value is no default, and a definition without fields is no type", () => {
    const fields = fieldsOf(release, 'v1/Pod');
    expect(fields.get('spec.containers.name')).toEqual({
      name: 'name',
      type: { kind: 'primitive', name: 'string' },
      required: true,
    });
    expect(fields.get('spec.containers.pull')?.default).toBe(version === 3 ? 'Always' : undefined);
    expect(fields.get('spec.containers.port')).toMatchObject({
      description: 'A port.',
      type: { members: [{ name: 'integer' }, { name: 'string' }] },
    });
  });

  test('examples hold what the server demands', () => {
    const containers = [{ name: 'my-container', image: 'nginx:1.27', port: 8080 }];
    const labels = { app: 'example' };
    expect(minimal(release, 'v1/Pod')).toMatchObject({ apiVersion: 'v1', spec: { containers } });
    expect(minimal(release, 'apps/v1/Deployment').spec).toEqual({
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    });
    expect(minimal(release, 'batch/v1/Job').spec).toEqual({
      template: { spec: { containers, restartPolicy: 'Never' } },
    });
  });

  test.each([
    ['a field of a shared type', '"image"', '"picture"', ['property-added', 'property-removed']],
    ["a type's name", 'v1.Container', 'v1.Box', []],
  ])('a change to %s', (_, from, to, kinds) => {
    const later = sourceFile('a.json', openApiFile(version).text().replaceAll(from, to));
    const changes = diffReleases(release, readStrictly([later]));
    expect(changes.map(({ kind }) => kind).sort()).toEqual(kinds);
  });
});

test('the two versions do not differ, and version 3 wins in one folder', () => {
  const [two, three] = [openApiFile(2), openApiFile(3)];
  expect(diffReleases(readStrictly([two]), readStrictly([three]))).toEqual([]);
  expect(readStrictly([two, three])).toEqual(readStrictly([three]));
});

test.each([
  [
    'a missing definition',
    [],
    'schemas/io.k8s.api.core.v1.PodSpec',
    'schemas/Gone',
    /^Gone is not/,
  ],
  ['files that disagree', [openApiFile(3)], '"image"', '"picture"', /Container is defined diff/],
])('%s is a warning', (_, others, from, to, message) => {
  const problems: Problem[] = [];
  const file = sourceFile('z.json', openApiFile(3).text().replace(from, to));
  readReleases([...others, file], (problem) => problems.push(problem));
  expect(problems).toMatchObject([
    { file: 'z.json', message: expect.stringMatching(message) as string },
  ]);
});

test('any other OpenAPI document is no schema', () => {
  const file = sourceFile('pets.json', '{"swagger": "2.0", "definitions": {"Pet": {}}}');
  expect(() => readStrictly([file])).toThrow('not a schema');
});
