import type { Release } from '../../model/release.ts';
import { upperFirst } from '../../model/text.ts';
import { publishedVersion, shellCommand } from '../shared/install.ts';
import { typeSpelling, barUnion, type TypeGrammar } from '../shared/type-text.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { pulumiExample } from './example.ts';
import { shortToken } from './names.ts';
import { signatures } from './signatures.ts';

const typeGrammar: TypeGrammar = {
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

export function yamlSpelling(release: Release): Spelling {
  const server = release.pulumi?.pluginServer;
  const plugin = () => ['resource', release.name, publishedVersion(release) ?? []].flat();
  return {
    ...wireSpelling(release, 'yaml', typeGrammar),
    symbolName: (symbol) => (symbol.kind === 'provider' ? 'Provider' : symbol.name),
    qualifiedName: (symbol) => shortToken(release, symbol),
    ...typeSpelling(release, typeGrammar),
    ...signatures(release),
    install: () =>
      shellCommand(
        'pulumi',
        'plugin',
        'install',
        ...plugin(),
        ...(server ? ['--server', server] : []),
      ),
    example: (example) => pulumiExample(release, example),
  };
}
