import type { Release } from '../../model/release.ts';
import { pinned, publishedVersion, shellCommand } from '../shared/install.ts';
import { Script } from '../shared/script.ts';
import { typeSpelling } from '../shared/type-text.ts';
import type { Spelling } from '../spelling.ts';
import { python } from './example.ts';
import { enumMemberName, packageName, propertyName, qualifiedName, symbolName } from './names.ts';
import { signatures } from './signatures.ts';
import { snakeCase } from './snake-case.ts';
import { typeGrammar } from './types.ts';

export function pythonSpelling(release: Release): Spelling {
  const types = typeSpelling(release, typeGrammar(release));
  return {
    language: 'python',
    symbolName,
    qualifiedName: (symbol) => qualifiedName(release, symbol),
    methodName: (method) => snakeCase(method.name),
    propertyName,
    enumMemberName,
    ...types,
    ...signatures(release, types),
    // pip reads the semantic version `1.0.0-alpha.1` as the `1.0.0a1` that is published.
    install: () =>
      shellCommand('pip', 'install', pinned(packageName(release), '==', publishedVersion(release))),
    example: (example) => new Script(release, example, python).write(),
  };
}
