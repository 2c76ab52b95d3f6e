import type { Constraints } from '../model/constraints.ts';
import type { Scalar } from '../model/property.ts';
import type { Place } from './place.ts';

export function scalarsAt({ property }: Place, type: string, { values }: Constraints): Scalar[] {
  const plain = type === 'string' ? 'example' : type === 'boolean' ? true : 1;
  const given = [property.constant, property.default, values?.[0]];
  return [(given.find((value) => typeof value === typeof plain) as Scalar | undefined) ?? plain];
}
