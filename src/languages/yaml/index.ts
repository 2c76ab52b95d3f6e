import type { Release } from '../../model/release.ts';
import { publishedVersion, shellCommand } from '../shared/install.ts';
import { typeSpelling } from '../shared/type-text.ts';
import type { Spelling } from '../spelling.ts';
import { pulumiExample } from './example.ts';
import { shortToken } from './names.ts';
import { signatures } from './signatures.ts';
import { typeGrammar } from './types.ts';

export function yamlSpelling(release: Release): Spelling {
  const version = publishedVersion(release);
  const server = release.pulumi?.pluginServer;
  return {
    language: 'yaml',
    symbolName: (symbol) => (symbol.kind === 'provider' ? 'Provider' : symbol.name),
    qualifiedName: (symbol) => shortToken(release, symbol),
    methodName: (method) => method.name,
    propertyName: (property) => property.name,
    enumMemberName: (_type, member) => String(member.value),
    ...typeSpelling(release, typeGrammar),
    ...signatures(release),
    install: () =>
      shellCommand(
        'pulumi',
        'plugin',
        'install',
        'resource',
        release.name,
        ...(version ? [version] : []),
        ...(server ? ['--server', server] : []),
      ),
    example: (example) => pulumiExample(release, example),
  };
}
