import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { withoutElementNotes } from '../../src/model/kubernetes.ts';
import type { Property } from '../../src/model/property.ts';
import { corpusDir } from '../support/corpus.ts';
import { fieldsOf, readStrictly } from '../support/kubernetes.ts';

const excerpt = (name: string) => readStrictly(path.join(corpusDir, 'sdk-excerpts/cdktf', name));

describe('the cdktf declarations of the corpus', () => {
  it('the one-line copy gives enums and defaults', () => {
    const fields = fieldsOf(excerpt('cluster-external-secret.d.ts'));
    expect(fields.get('spec.externalSecretSpec.data.remoteRef.decodingStrategy')).toMatchObject({
      required: false,
      default: 'None',
      type: { constraints: { values: ['Auto', 'Base64', 'Base64URL', 'None'] } },
    });
  });

  it.each([
    ['cluster-external-secret.d.ts', 'external-secrets/0.11.0'],
    ['secret-manager-secret-version.d.ts', 'config-connector/1.127.0'],
  ])('%s agrees with the CRD of %s', (name, folder) => {
    const declared = excerpt(name);
    const defined = readStrictly(path.join(corpusDir, 'crd', folder));
    const knownOf = (fields: Map<string, Property>) =>
      [...fields]
        .filter(([field]) => field !== 'metadata.namespace')
        .map(([field, { type, required, description, deprecation, readOnly, immutable }]) => ({
          field,
          kind: type.kind,
          required,
          description: withoutElementNotes(description),
          deprecation,
          readOnly,
          immutable,
        }));
    expect(knownOf(fieldsOf(declared))).toEqual(
      knownOf(fieldsOf(defined, declared.symbols[0]?.token)),
    );
  });
});
