import { type TypeGrammar, pairUnion } from '../shared/type-text.ts';
import { className, externalName, typeName } from './names.ts';

export const typeGrammar: TypeGrammar = {
  primitives: {
    string: 'String',
    integer: 'Integer',
    number: 'Double',
    boolean: 'Boolean',
    any: 'Object',
    json: 'JsonElement',
    asset: 'AssetOrArchive',
    archive: 'Archive',
  },
  array: () => ['List<', '>'],
  map: () => ['Map<String, ', '>'],
  union: pairUnion('Either'),
  named: typeName,
  resource: className,
  external: externalName,
};
