import type { TypeRef } from '../../model/types.ts';
import { orUnion } from '../shared/type-text.ts';
import type { TypeNotation } from '../shared/wire-spelling.ts';

export const notation: TypeNotation = {
  primitives: {
    string: 'string',
    integer: 'number',
    number: 'number',
    boolean: 'bool',
    any: 'any',
    json: 'any',
    asset: 'any',
    archive: 'any',
  },
  array: ({ set }) => [set ? 'set(' : 'list(', ')'],
  map: () => ['map(', ')'],
  tuple: { brackets: ['tuple([', '])'], separator: ', ' },
  union: () => orUnion,
};

/** A block is no value, so it has no type to write: only how it repeats. */
export function blockKind(type: TypeRef): string {
  if (type.kind === 'array') return type.set ? 'block set' : 'block list';
  return type.kind === 'map' ? 'block map' : 'block';
}
