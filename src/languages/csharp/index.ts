import type { Release } from '../../model/release.ts';
import { upperFirst } from '../../model/text.ts';
import { publishedVersion, shellCommand } from '../shared/install.ts';
import { typeSpelling } from '../shared/type-text.ts';
import type { Spelling } from '../spelling.ts';
import { csharpExample } from './example.ts';
import { enumMemberName, packageName, propertyName, qualifiedName, symbolName } from './names.ts';
import { signatures } from './signatures.ts';
import { typeGrammar } from './types.ts';

export function csharpSpelling(release: Release): Spelling {
  const types = typeSpelling(release, typeGrammar(release));
  return {
    language: 'csharp',
    symbolName,
    qualifiedName: (symbol) => qualifiedName(release, symbol),
    methodName: (method) => upperFirst(method.name),
    propertyName,
    enumMemberName,
    ...types,
    ...signatures(release, types),
    install() {
      const version = publishedVersion(release);
      const pin = version ? ['--version', version] : [];
      return shellCommand('dotnet', 'add', 'package', packageName(release), ...pin);
    },
    example: (example) => csharpExample(release, example),
  };
}
