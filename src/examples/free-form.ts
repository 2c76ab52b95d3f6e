import type { Constraints } from '../model/constraints.ts';
import type { JsonValue } from '../model/property.ts';
import type { TypeRef } from '../model/types.ts';
import type { Place } from './place.ts';

export function anythingAt(place: Place, type: TypeRef): JsonValue {
  return place.property.type === type ? { key: 'value' } : 'value';
}
export function pathAt(_place: Place, kind: 'asset' | 'archive'): string {
  return kind === 'asset' ? './index.html' : './app';
}
export function entriesAt({ property }: Place, _constraints: Constraints, count: number) {
  return Array.from({ length: count }, (_, at) => ({ key: `key${at || ''}`, property }));
}
