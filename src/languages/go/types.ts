import type { Release } from '../../model/release.ts';
import type { PrimitiveName, TypeRef } from '../../model/types.ts';
import { type TypeGrammar, enumBaseOf } from '../shared/type-text.ts';
import { exported } from './exported.ts';
import { memberName, typeName } from './names.ts';

/** As a program outside the SDK writes them. */
export const goTypes: Record<PrimitiveName, string> = {
  string: 'string',
  integer: 'int',
  number: 'float64',
  boolean: 'bool',
  any: 'any',
  json: 'any',
  asset: 'pulumi.AssetOrArchive',
  archive: 'pulumi.Archive',
};

export function typeGrammar(release: Release): TypeGrammar {
  return {
    primitives: {
      ...goTypes,
      any: 'interface{}',
      json: 'interface{}',
      asset: 'AssetOrArchive',
      archive: 'Archive',
    },
    array: () => ['[]', ''],
    map: () => ['map[string]', ''],
    union: ({ enumBase }) => enumBase ?? 'any',
    named: (type, form) => typeName(release, type, form),
    resource: (resource) => memberName(release, resource),
    // `s3.Bucket` would not name its provider, so this is the path notation of `go doc`.
    external: ({ provider, module, name }) =>
      `${module ? `${provider}/${module.toLowerCase()}` : provider}.${exported(name)}`,
  };
}

/** The primitive that the SDK declares for a type: a union with an enum has the enum's. */
export function primitiveOf(release: Release, type: TypeRef): PrimitiveName {
  if (type.kind === 'primitive') return type.name;
  if (type.kind === 'unresolved') return type.fallback ?? 'any';
  return (type.kind === 'union' && enumBaseOf(release, type)) || 'any';
}

/** A type as Go declares it, with `named` for any name. */
export function typeOutline(release: Release, type: TypeRef): string {
  if ('element' in type) return `${type.kind} of ${typeOutline(release, type.element)}`;
  if ('token' in type) return 'named';
  const primitive = primitiveOf(release, type);
  return primitive === 'json' ? 'any' : primitive;
}

/** Whether the type has no `nil` of its own. */
export function isPointerIfOptional(release: Release, type: TypeRef): boolean {
  if (type.kind === 'resource' || (type.kind === 'external' && type.target === 'resource'))
    return false;
  return ['named', 'string', 'integer', 'number', 'boolean'].includes(typeOutline(release, type));
}
