import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { publishedVersion } from '../shared/install.ts';
import { typeSpelling } from '../shared/type-text.ts';
import type { Spelling } from '../spelling.ts';
import { javaExample } from './example.ts';
import {
  accessorName,
  basePackage,
  enumMemberName,
  javaName,
  qualifiedName,
  symbolName,
} from './names.ts';
import { signatures } from './signatures.ts';
import { typeGrammar } from './types.ts';

export function javaSpelling(release: Release): Spelling {
  const types = typeSpelling(release, typeGrammar);
  return {
    language: 'java',
    symbolName,
    qualifiedName: (symbol) => qualifiedName(release, symbol),
    methodName: (method) => javaName(method.name),
    propertyName: accessorName,
    enumMemberName: (_type, member) => enumMemberName(member),
    ...types,
    ...signatures(release, types),
    install: () => mavenDependency(release),
    example: (example) => javaExample(release, example),
  };
}

function mavenDependency(release: Release): Snippet {
  const element = (tag: string, text: string) =>
    `  <${tag}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${tag}>`;
  const lines = [
    '<dependency>',
    element('groupId', basePackage(release)),
    element('artifactId', release.name),
    // Maven insists on a version; this range means the newest.
    element('version', publishedVersion(release) ?? '[0,)'),
    '</dependency>',
  ];
  return { syntax: 'xml', code: lines.join('\n') };
}
