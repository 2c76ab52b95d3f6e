import { expect, test } from 'vitest';
import { sourceFile } from '../../support/releases.ts';
import { documentOf } from '../../support/documents.ts';
import { readStrictly } from '../../support/kubernetes.ts';

const schema = 'schema: { openAPIV3Schema: { type: object } }';
const crd = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: demo.dev
  names: { kind: Box }
  versions:
    - { name: v1beta1, served: true, deprecated: true, ${schema} }
    - { name: v1, served: true, storage: true, ${schema} }
`;

test('a comparison of API versions says which is deprecated and which stored', () => {
  const release = readStrictly([sourceFile('box.yaml', crd)]);
  const { lead } = documentOf(release, 'resources/demo.dev/v1beta1/Box/changes/');
  expect(JSON.stringify(lead)).toContain('Compares v1beta1 (deprecated) with v1 (storage).');
});
