import { expect, test } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { howKnown } from '../../../src/model/knowledge.ts';
import { indexOf } from '../../../src/model/lookup.ts';
import { readStrictly } from '../../support/kubernetes.ts';
import { openApiFile } from '../../support/openapi.ts';
import { sourceFile } from '../../support/releases.ts';

function crdFile(size: object, { group = 'demo.io', kind = 'Box', version = 'v1' } = {}) {
  const spec = { type: 'object', properties: { size: { type: 'integer', ...size } } };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  const definition = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural: 'things' },
      versions: [{ name: version, served: true, storage: true, schema }],
    },
  };
  return sourceFile('crd.json', JSON.stringify(definition));
}

const joined = readStrictly([crdFile({ default: 1 }), openApiFile(2)]);

test("CRDs and Kubernetes' OpenAPI make one release", () => {
  expect(joined.symbols.map(({ token }) => token)).toEqual([
    'apps/v1/Deployment',
    'batch/v1/Job',
    'v1/Namespace',
    'v1/Pod',
    'demo.io/v1/Box',
  ]);
  expect(indexOf(joined).types.has('io.k8s.api.core.v1.Container')).toBe(true);
});

test.each([
  ['demo.io/v1/Box', 'schema'],
  ['v1/Pod', 'unknown'],
])('the defaults of %s keep their basis, which is "%s"', (token, basis) => {
  expect(howKnown('default', joined, indexOf(joined).resources.get(token))).toBe(basis);
});

test('the CRD wins where both define a kind', () => {
  const release = readStrictly([crdFile({}, { group: 'batch', kind: 'Job' }), openApiFile(2)]);
  const jobs = release.symbols.filter(({ name }) => name === 'Job');
  expect(jobs.map((job) => howKnown('pruning', release, job))).toEqual(['schema']);
});

test('an API version that the CRD has dropped does not come back', () => {
  const crd = crdFile({}, { group: 'batch', kind: 'Job', version: 'v2' });
  const jobs = readStrictly([crd, openApiFile(2)]).symbols.filter(({ name }) => name === 'Job');
  expect(jobs.map(({ token }) => token)).toEqual(['batch/v2/Job']);
});

test.each([
  ['crd.json', 'vendor/kubernetes/swagger.json'],
  ['deploy/crd.json', 'api/openapi-spec/swagger.json'],
  ['deploy/crd.json', 'swagger.json'],
  ['generated/crd.json', 'generated/swagger.json'],
])('an operator with %s gains no kinds from %s', (crdPath, openApiPath) => {
  const release = readStrictly([
    sourceFile(crdPath, crdFile({}).text()),
    sourceFile(openApiPath, openApiFile(2).text()),
  ]);
  expect(release.symbols.map(({ token }) => token)).toEqual(['demo.io/v1/Box']);
});

test('each symbol is compared on what both of its readings know', () => {
  const later = readStrictly([crdFile({}), openApiFile(3)]);
  const defaults = diffReleases(joined, later).filter(({ kind }) => kind === 'default-changed');
  expect(defaults.map(({ symbol }) => symbol)).toEqual(['demo.io/v1/Box']);
});

test('the nearest record decides', () => {
  const pod = indexOf(joined).resources.get('v1/Pod') ?? expect.unreachable();
  const property = {
    ...(pod.inputs[0] ?? expect.unreachable()),
    known: { default: 'docs' as const },
  };
  expect(howKnown('default', joined)).toBe('schema');
  expect(howKnown('default', joined, pod, property)).toBe('docs');
});
