import { load, loadAll } from 'js-yaml';
import { expect, test } from 'vitest';
import { doubtAbout } from '../../../src/examples/doubts.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { installers } from '../../../src/languages/helm/installers.ts';
import { isResource } from '../../../src/model/lookup.ts';
import { chartRelease } from '../../support/chart-release.ts';

function exampleFor(repository?: string) {
  const release = chartRelease(
    'replicaCount: 2\nimage: { tag: v1 }\ningress: { enabled: false, host: a }',
    { required: ['mode'], properties: { mode: { enum: ['fast'] } } },
  );
  const [symbol] = release.symbols.filter(isResource);
  if (!symbol?.chart) throw new Error('The chart has no values.');
  symbol.chart.repository = repository;
  const example = exampleOf(release, symbol, 'minimal');
  expect(doubtAbout(release, example)).toBeUndefined();
  return example;
}

test('each tool gets what is required, and telling values at their defaults', () => {
  const values = { replicaCount: 2, ingress: { enabled: false }, mode: 'fast' };
  const example = exampleFor();
  expect(load(installers.helm.write(example).code)).toEqual(values);
  expect(loadAll(installers.flux.write(example).code)[1]).toHaveProperty('spec.values', values);
  const application = load(installers.argocd.write(example).code);
  expect(application).toHaveProperty('spec.source.helm.valuesObject', values);
  expect(installers.terraform.write(example).code).toContain('yamlencode({\n    replicaCount = 2');
});

test.each([
  ['helm', undefined, 'shop shop --repo REPOSITORY --version 1.0.0 -f values.yaml'],
  ['helm', 'oci://example.com/charts', 'install shop oci://example.com/charts/shop --version'],
  ['flux', 'oci://example.com/charts', 'type: oci'],
  ['argocd', 'oci://example.com/charts', 'repoURL: example.com/charts'],
  ['terraform', undefined, '# Replace REPOSITORY'],
] as const)('%s with the repository %s', (tool, repository, expected) => {
  expect(installers[tool].write(exampleFor(repository)).code).toContain(expected);
});
