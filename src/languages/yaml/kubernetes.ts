import type { Release } from '../../model/release.ts';
import { orUnion } from '../shared/type-text.ts';
import { wireSpelling, type TypeNotation } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { manifestExample } from './kubernetes-example.ts';

/** After `kubectl explain`. */
const notation: TypeNotation = {
  primitives: {
    string: 'string',
    integer: 'integer',
    number: 'number',
    boolean: 'boolean',
    any: 'any',
    json: 'any',
    asset: 'any',
    archive: 'any',
  },
  array: ({ elementIsUnion }) => (elementIsUnion ? ['[](', ')'] : ['[]', '']),
  map: ({ elementIsUnion }) => (elementIsUnion ? ['map[string](', ')'] : ['map[string]', '']),
  union: () => orUnion,
};

/** A manifest as `kubectl apply` takes it. */
export function yamlManifestSpelling(release: Release): Spelling {
  return { ...wireSpelling(release, 'yaml', notation), example: manifestExample };
}
