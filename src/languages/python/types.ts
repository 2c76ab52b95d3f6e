import type { Release } from '../../model/release.ts';
import { dotted } from '../shared/identifiers.ts';
import type { TypeGrammar } from '../shared/type-text.ts';
import { defaultModulePath, defaultPackageName, symbolName, typeName } from './names.ts';

export function typeGrammar(release: Release): TypeGrammar {
  return {
    primitives: {
      string: 'str',
      integer: 'int',
      number: 'float',
      boolean: 'bool',
      any: 'Any',
      json: 'Any',
      asset: 'Union[Asset, Archive]',
      archive: 'Archive',
    },
    array: () => ['Sequence[', ']'],
    map: () => ['Mapping[str, ', ']'],
    union: ({ side, enumBase, fallback }) =>
      side === 'input'
        ? { brackets: ['Union[', ']'], separator: ', ' }
        : (enumBase ?? fallback ?? 'any'),
    named: (type, form) => typeName(release, type, form),
    resource: symbolName,
    external: ({ provider, module, name }) =>
      dotted(defaultPackageName(provider), defaultModulePath(module), name),
  };
}
