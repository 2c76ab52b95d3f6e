import type { Release } from '../../model/release.ts';
import { dotted } from '../shared/identifiers.ts';
import { barUnion, type TypeGrammar } from '../shared/type-text.ts';
import { defaultModulePath, importAlias, symbolName, typeName } from './names.ts';

export function typeGrammar(release: Release): TypeGrammar {
  const reducesOutputUnions = release.pulumi?.nodejs.disableUnionOutputTypes;
  return {
    primitives: {
      string: 'string',
      integer: 'number',
      number: 'number',
      boolean: 'boolean',
      any: 'any',
      json: 'any',
      asset: 'Asset | Archive',
      archive: 'Archive',
    },
    array: ({ elementIsUnion }) => (elementIsUnion ? ['(', ')[]'] : ['', '[]']),
    map: () => ['{[key: string]: ', '}'],
    union: ({ side, fallback }) =>
      side === 'output' && reducesOutputUnions ? (fallback ?? 'any') : barUnion,
    named: (type, form) => typeName(release, type, form),
    resource: symbolName,
    external: ({ provider, module, name }) =>
      dotted(importAlias(provider), defaultModulePath(module), name),
  };
}
