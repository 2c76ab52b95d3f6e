import type { Release } from '../../model/release.ts';
import { lowerLeading } from '../shared/identifiers.ts';
import { pinned, publishedVersion, shellCommand } from '../shared/install.ts';
import { Script } from '../shared/script.ts';
import { typeSpelling } from '../shared/type-text.ts';
import type { Spelling } from '../spelling.ts';
import { typescript } from './example.ts';
import { enumMemberName, packageName, qualifiedName, symbolName } from './names.ts';
import { signatures } from './signatures.ts';
import { typeGrammar } from './types.ts';

export function typescriptSpelling(release: Release): Spelling {
  const types = typeSpelling(release, typeGrammar(release));
  return {
    language: 'typescript',
    symbolName,
    qualifiedName: (symbol) => qualifiedName(release, symbol),
    methodName: (method) => lowerLeading(method.name),
    propertyName: (property) => property.name,
    enumMemberName,
    ...types,
    ...signatures(release, types),
    install: () =>
      shellCommand('npm', 'install', pinned(packageName(release), '@', publishedVersion(release))),
    example: (example) => new Script(release, example, typescript).write(),
  };
}
