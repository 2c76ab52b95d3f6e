import { readdirSync } from 'node:fs';
import path from 'node:path';
import { loadAll } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { corpusDir } from '../support/corpus.ts';
import { fieldsOf, filesAt, readStrictly } from '../support/kubernetes.ts';

interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  additionalProperties?: Schema;
}

interface Document {
  kind: string;
  items?: Document[];
  spec: {
    group: string;
    names: { kind: string };
    validation?: { openAPIV3Schema: Schema };
    versions: { name: string; schema?: { openAPIV3Schema: Schema } }[];
  };
}

function pathsIn(schema: Schema | undefined, prefix = ''): string[] {
  const element = schema?.items ?? schema?.additionalProperties;
  if (!schema?.properties) return element ? pathsIn(element, prefix) : [];
  return Object.entries(schema.properties).flatMap(([name, field]) => [
    prefix + name,
    ...pathsIn(field, `${prefix}${name}.`),
  ]);
}

const root = path.join(corpusDir, 'crd');
const folders = readdirSync(root)
  .filter((project) => project !== 'cert-manager-helm')
  .flatMap((project) =>
    readdirSync(path.join(root, project)).map((version) => `${project}/${version}`),
  );

describe('the CRDs of the corpus', () => {
  it.each(folders)('%s reads with no warning, and with every field', (folder) => {
    const release = readStrictly(path.join(root, folder));
    const definitions = filesAt(path.join(root, folder))
      .flatMap((file) => loadAll(file.text()) as (Document | null)[])
      .flatMap((document) => document?.items ?? document ?? [])
      .filter(({ kind }) => kind.endsWith('ResourceDefinition'));
    expect(definitions).not.toEqual([]);
    for (const { spec } of definitions) {
      for (const { name, schema = spec.validation } of spec.versions) {
        const fields = fieldsOf(release, `${spec.group}/${name}/${spec.names.kind}`);
        expect(pathsIn(schema?.openAPIV3Schema).filter((field) => !fields.has(field))).toEqual([]);
      }
    }
  });

  it('the Helm template is refused', () => {
    expect(() => readStrictly(path.join(root, 'cert-manager-helm/1.21.1'))).toThrow(
      'helm template',
    );
  });
});
