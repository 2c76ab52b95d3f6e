import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { EnumMember, EnumType, NamedType } from '../../model/types.ts';
import { remembering } from '../../values/remembering.ts';
import {
  collapseUnderscores,
  dotted,
  enumMemberStem,
  identifier,
  pascalCase,
  renamed,
} from '../shared/identifiers.ts';
import { baseName } from '../shared/members.ts';
import { isUsedByCalls, usageOf, type TypeForm } from '../shared/type-usage.ts';

export const defaultNamespace = remembering((name) => name.split('/').map(pascalCase).join('.'));

/** The part of a namespace that stands for the package or for one of its modules. */
export function namespacePart(release: Release, name: string): string {
  return name && (renamed(release.pulumi?.csharp.namespaces, name) ?? defaultNamespace(name));
}

/** The SDK's outermost namespace, which is also the name of its NuGet package. */
export function packageName(release: Release): string {
  const { pulumi } = release;
  const root = pulumi?.csharp.rootNamespace || defaultNamespace(pulumi?.namespace || 'pulumi');
  return `${root}.${namespacePart(release, release.name)}`;
}

export function symbolName(symbol: ApiSymbol): string {
  if (symbol.kind === 'provider') return 'Provider';
  if (symbol.kind !== 'function') return pascalCase(symbol.csharpName || symbol.name);
  // A function is a class, and a class cannot be named like one of its methods.
  return baseName(symbol) + (/^invoke(async)?$/i.test(symbol.name) ? 'Function' : '');
}

export function qualifiedName(release: Release, symbol: ApiSymbol): string {
  return dotted(
    namespacePart(release, release.name),
    namespacePart(release, symbol.module),
    symbolName(symbol),
  );
}

export function propertyName(property: Property): string {
  return property.csharpName || pascalCase(property.name);
}

export function typeName(release: Release, type: NamedType, form: TypeForm): string {
  return pascalCase(type.name) + (type.kind === 'enum' ? '' : classSuffix(release, type, form));
}

function classSuffix(release: Release, type: NamedType, form: TypeForm): string {
  if (form === 'state') return 'GetArgs';
  if (!release.pulumi?.csharp.compatibility) return form === 'args' ? 'Args' : '';
  if (form === 'output') return isUsedByCalls(release, type) ? 'Result' : '';
  return form === 'args' && usageOf(release, type).callInputs ? 'InputArgs' : 'Args';
}

export function enumMemberName(type: EnumType, member: EnumMember): string {
  const name = collapseUnderscores(upperFirst(identifier(enumMemberStem(member))));
  if (name.startsWith('_')) return pascalCase(type.name) + name;
  return name === 'Equals' ? 'EqualsValue' : name;
}
