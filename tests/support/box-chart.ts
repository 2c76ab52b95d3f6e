import { tgz } from '../unit/sources/archives.ts';

/** A packaged chart with one CRD, which has one field. */
export function boxChart(version: string, field: string) {
  return tgz({
    'box/Chart.yaml': `apiVersion: v2\nname: box\nversion: ${version}\n`,
    'box/crds/box.yaml': `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boxes.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Box, plural: boxes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {${field}: {type: string}}}
`,
  });
}
