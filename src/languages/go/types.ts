import type { Release } from '../../model/release.ts';
import type { TypeGrammar } from '../shared/type-text.ts';
import { exported } from './exported.ts';
import { memberName, typeName } from './names.ts';

export function typeGrammar(release: Release): TypeGrammar {
  return {
    primitives: {
      string: 'string',
      integer: 'int',
      number: 'float64',
      boolean: 'bool',
      any: 'interface{}',
      json: 'interface{}',
      asset: 'AssetOrArchive',
      archive: 'Archive',
    },
    array: () => ['[]', ''],
    map: () => ['map[string]', ''],
    union: ({ enumBase }) => enumBase ?? 'any',
    named: (type, form) => typeName(release, type, form),
    resource: (resource) => memberName(release, resource),
    // `s3.Bucket` would not name its provider, so this is the path notation of `go doc`.
    external: ({ provider, module, name }) =>
      `${module ? `${provider}/${module.toLowerCase()}` : provider}.${exported(name)}`,
  };
}
