import type { Release } from '../../model/release.ts';
import { pinned, publishedVersion, shellCommand } from '../shared/install.ts';
import { typeSpelling } from '../shared/type-text.ts';
import type { Spelling } from '../spelling.ts';
import { program } from './example.ts';
import { exported } from './exported.ts';
import { enumMemberName, fieldName, memberName, qualifiedName } from './names.ts';
import { importPath } from './packages.ts';
import { signatures } from './signatures.ts';
import { typeGrammar } from './types.ts';

export function goSpelling(release: Release): Spelling {
  const types = typeSpelling(release, typeGrammar(release));
  return {
    language: 'go',
    symbolName: (symbol) => memberName(release, symbol),
    qualifiedName: (symbol) => qualifiedName(release, symbol),
    methodName: (method) => exported(method.name),
    propertyName: (property, site) => fieldName(release, property, site),
    enumMemberName: (type, member) => enumMemberName(release, type, member),
    ...types,
    ...signatures(release, types),
    example: (example) => program(release, example),
    install: () =>
      shellCommand('go', 'get', pinned(importPath(release, ''), '@v', publishedVersion(release))),
  };
}
