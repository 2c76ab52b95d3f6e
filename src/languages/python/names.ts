import type { Property } from '../../model/property.ts';
import { releaseFact } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol, Resource } from '../../model/symbol.ts';
import type { EnumMember, EnumType, NamedType } from '../../model/types.ts';
import {
  collapseUnderscores,
  dotted,
  enumMemberStem,
  pascalCase,
  renamed,
} from '../shared/identifiers.ts';
import { baseName, isResourceSite } from '../shared/members.ts';
import { isUsedByCalls, usageOf, type TypeForm } from '../shared/type-usage.ts';
import type { PropertySite } from '../spelling.ts';
import { keywordSafe, snakeCase } from './snake-case.ts';

export function defaultPackageName(provider: string, namespace?: string): string {
  return `${namespace || 'pulumi'}_${provider}`.replaceAll('-', '_');
}

export function packageName({ name, pulumi }: Release): string {
  return pulumi?.python.packageName || defaultPackageName(name, pulumi?.namespace);
}

/** The name that programs import a provider under. */
export function importAlias(provider: string): string {
  return snakeCase(provider);
}

export function defaultModulePath(module: string): string {
  return module.toLowerCase().split('/').map(snakeCase).join('.');
}

export function modulePath(release: Release, module: string): string {
  const override = renamed(release.pulumi?.python.moduleNameOverrides, module);
  return override?.replaceAll('/', '.') ?? defaultModulePath(module);
}

export function symbolName(symbol: ApiSymbol): string {
  return (symbol.kind === 'function' ? snakeCase : keywordSafe)(baseName(symbol));
}

export function qualifiedName(release: Release, symbol: ApiSymbol): string {
  return dotted(importAlias(release.name), modulePath(release, symbol.module), symbolName(symbol));
}

export function propertyName(property: Property, site: PropertySite): string {
  const name = snakeCase(property.name);
  const isTaken = name === 'resource_name' || name === 'opts';
  return isTaken && site.side === 'input' && isResourceSite(site) ? `${name}_` : name;
}

export function typeName(release: Release, type: NamedType, form: TypeForm): string {
  const name = pascalCase(type.name);
  if (type.kind === 'enum') return keywordSafe(name);
  if (!release.pulumi?.python.compatibility) {
    return form === 'args' || form === 'state' ? `${name}Args` : name;
  }
  if (form !== 'output') return `${name}Args`;
  return isUsedByCalls(release, type) ? `${name}Result` : name;
}

const isInputClass = releaseFact('Python input class', (release) => {
  const classes = new Map<string, true>();
  for (const type of release.types) {
    const { args, callInputs } = usageOf(release, type);
    if (type.kind === 'object' && (args ?? callInputs))
      classes.set(`${type.module}:${typeName(release, type, args ? 'args' : 'plain')}`, true);
  }
  return classes;
});

/** The class of a resource's arguments, which gives way to an input type of the same name. */
export function argsClassName(release: Release, resource: Resource): string {
  const name = symbolName(resource);
  const isTaken = isInputClass(release, `${resource.module}:${name}Args`);
  return isTaken ? `${name}InitArgs` : `${name}Args`;
}

export function enumMemberName(type: EnumType, member: EnumMember): string {
  const name = snakeCase(enumMemberStem(member));
  const prefix = name.startsWith('_') ? snakeCase(pascalCase(type.name)) : '';
  return collapseUnderscores(prefix + name).toUpperCase();
}
