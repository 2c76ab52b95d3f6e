import type { Release } from '../../model/release.ts';
import { dotted } from '../shared/identifiers.ts';
import type { TypeGrammar } from '../shared/type-text.ts';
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
    union: ({ side, size, enumBase }) => {
      if (side === 'output' && enumBase) return enumBase;
      return size === 2 ? { brackets: ['Union<', '>'], separator: ', ' } : 'any';
    },
    named: (type, form) => typeName(release, type, form),
    resource: symbolName,
    external: ({ provider, module, name }) =>
      dotted(defaultNamespace(provider), defaultNamespace(module), name),
  };
}
