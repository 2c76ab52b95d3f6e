import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { EnumMember, EnumType, NamedType } from '../../model/types.ts';
import {
  collapseUnderscores,
  dotted,
  enumMemberStem,
  identifier,
  lowerLeading,
  pascalCase,
  renamed,
} from '../shared/identifiers.ts';
import { baseName } from '../shared/members.ts';
import { usageOf, type TypeForm } from '../shared/type-usage.ts';

export function defaultPackageName(provider: string, namespace?: string): string {
  return `@${namespace || 'pulumi'}/${provider}`;
}

export function packageName({ name, pulumi }: Release): string {
  return pulumi?.nodejs.packageName || defaultPackageName(name, pulumi?.namespace);
}

/** The name that programs import a provider under. */
export function importAlias(provider: string): string {
  return identifier(provider);
}

export function defaultModulePath(module: string): string {
  return module
    .toLowerCase()
    .split(/[/.]/)
    .map((segment) => identifier(segment))
    .join('.');
}

export function modulePath(release: Release, module: string): string {
  return defaultModulePath(renamed(release.pulumi?.nodejs.moduleToPackage, module) ?? module);
}

export function symbolName(symbol: ApiSymbol): string {
  return symbol.kind === 'function' ? lowerLeading(symbol.name) : baseName(symbol);
}

export function qualifiedName(release: Release, symbol: ApiSymbol): string {
  return dotted(importAlias(release.name), modulePath(release, symbol.module), symbolName(symbol));
}

export function typeName(release: Release, type: NamedType, form: TypeForm): string {
  const name = pascalCase(type.name);
  if (type.kind === 'enum' || form === 'output' || form === 'plain') return name;
  // Compatibility modes keep the bare name for arguments, unless a plain form needs it.
  const isBare = release.pulumi?.nodejs.compatibility && !usageOf(release, type).callInputs;
  return isBare ? name : `${name}Args`;
}

export function enumMemberName(type: EnumType, member: EnumMember): string {
  const stem = upperFirst(enumMemberStem(member));
  const name = collapseUnderscores(identifier(stem, { dollar: true }));
  return name.startsWith('_') ? pascalCase(type.name) + name : name;
}
