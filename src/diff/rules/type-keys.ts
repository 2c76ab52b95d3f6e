import type { Pair } from '../../model/pair.ts';
import type { PrimitiveName, TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';

/** Whether two types without parts are the same, as far as both sources can tell. */
export function isSameLeaf(comparison: Comparison, [before, after]: Pair<TypeRef>): boolean {
  if (before.kind === 'resource' && after.kind === 'resource') {
    return (comparison.renames.get(before.token) ?? before.token) === after.token;
  }
  return leafKey(comparison, before) === leafKey(comparison, after);
}

export function leafKey(comparison: Comparison, type: TypeRef): string {
  switch (type.kind) {
    case 'primitive':
      return knownName(comparison, type.name);
    case 'external':
      return comparison.knows('externalToken')
        ? `${type.target} ${type.token}`
        : `${type.provider} ${type.token.slice(type.token.lastIndexOf(':')).toLowerCase()}`;
    case 'unresolved':
      return `unresolved ${type.name} ${type.fallback ?? ''}`;
    case 'array':
    case 'map':
      return `${type.kind} ${leafKey(comparison, type.element)}`;
    case 'union':
      return type.members
        .map((member) => leafKey(comparison, member))
        .sort()
        .join('|');
    default:
      return `${type.kind} ${type.token}`;
  }
}

export function knownName(comparison: Comparison, name: PrimitiveName): PrimitiveName {
  if (name === 'integer' && !comparison.knows('integer')) return 'number';
  if (comparison.knows('json')) return name;
  return name === 'json' ? 'any' : name === 'archive' ? 'asset' : name;
}
