import type { TypeGrammar } from '../shared/type-text.ts';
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
  union: ({ side, size, enumBase }) => {
    if (side === 'output' && enumBase) return enumBase;
    return size === 2 ? { brackets: ['Either<', '>'], separator: ', ' } : 'any';
  },
  named: typeName,
  resource: className,
  external: externalName,
};
