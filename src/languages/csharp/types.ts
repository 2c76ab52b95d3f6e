import type { Release } from '../../model/release.ts';
import { dotted } from '../shared/identifiers.ts';
import { type TypeGrammar, pairUnion } from '../shared/type-text.ts';
import { defaultNamespace, symbolName, typeName } from './names.ts';

export const primitives: TypeGrammar['primitives'] = {
  string: 'string',
  integer: 'int',
  number: 'double',
  boolean: 'bool',
  any: 'object',
  json: 'JsonElement',
  asset: 'AssetOrArchive',
  archive: 'Archive',
};

export function typeGrammar(release: Release): TypeGrammar {
  return {
    primitives,
    array: ({ side }) => [side === 'input' ? 'List<' : 'ImmutableArray<', '>'],
    map: ({ side }) => [
      side === 'input' ? 'Dictionary<string, ' : 'ImmutableDictionary<string, ',
      '>',
    ],
    union: pairUnion('Union'),
    named: (type, form) => typeName(release, type, form),
    resource: symbolName,
    external: ({ provider, module, name }) =>
      dotted(defaultNamespace(provider), defaultNamespace(module), name),
  };
}
