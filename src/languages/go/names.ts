import { idOf } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { EnumMember, EnumType, NamedType } from '../../model/types.ts';
import { collapseUnderscores, enumMemberStem, identifier, wordSet } from '../shared/identifiers.ts';
import type { TypeForm } from '../shared/type-usage.ts';
import type { PropertySite } from '../spelling.ts';
import { settledName } from './clashes.ts';
import { exported } from './exported.ts';
import { importAlias } from './packages.ts';

const inheritedMethods = wordSet('ID URN GetProvider ElementType');

export const reservedWords = wordSet(`
  break case chan const continue default defer else fallthrough for func go goto if import interface
  map package range return select struct switch type var
  any bool error false float64 int nil string true
`);

/** Of a function whose arguments are passed one by one. */
export function parameterName(name: string): string {
  if (['ctx', 'args', 'opts'].includes(name)) return `${name}Arg`;
  return reservedWords.has(name) ? `_${name}` : identifier(name);
}

export function memberName(release: Release, member: ApiSymbol | NamedType): string {
  return settledName(release, idOf(member)) ?? exported(member.name);
}

export function qualifiedName(release: Release, symbol: ApiSymbol): string {
  return `${importAlias(release, symbol.module)}.${memberName(release, symbol)}`;
}

export function fieldName(release: Release, property: Property, { owner }: PropertySite): string {
  if (property.implicit) return `${property.name.toUpperCase()}()`;
  const name = exported(property.name);
  if (inheritedMethods.has(name)) return `${name}_`;
  if (owner === 'configuration' || !('methods' in owner)) return name;
  const converter = `To${memberName(release, owner)}Output`;
  return name === converter || name === `${converter}WithContext` ? `${name}_` : name;
}

export function typeName(release: Release, type: NamedType, form: TypeForm): string {
  const takesOutputs = type.kind === 'object' && (form === 'args' || form === 'state');
  return memberName(release, type) + (takesOutputs ? 'Args' : '');
}

/** Members are constants of the package, so each starts with the name of its type. */
export function enumMemberName(release: Release, type: EnumType, member: EnumMember): string {
  const words = enumMemberStem(member).replace(/^\$+/, '').replace(/-$/, '').split('-');
  const name = collapseUnderscores(identifier(words.map(upperFirst).join('_')));
  return memberName(release, type) + (name.indexOf('_') > 0 ? '_' : '') + name;
}
