import { upperFirst } from '../../model/text.ts';
import { barUnion, type TypeGrammar } from '../shared/type-text.ts';

export const typeGrammar: TypeGrammar = {
  primitives: {
    string: 'String',
    integer: 'Number',
    number: 'Number',
    boolean: 'Boolean',
    any: 'Any',
    json: 'JSON',
    asset: 'Asset',
    archive: 'Archive',
  },
  array: () => ['List<', '>'],
  map: () => ['Map<', '>'],
  union: () => barUnion,
  // Objects have no name in a YAML program, but a link needs one.
  named: (type) => upperFirst(type.name),
  resource: (resource) => upperFirst(resource.name),
  external: ({ provider, module, name }) => [provider, module, name].filter(Boolean).join(':'),
};
