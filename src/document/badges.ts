import type { PropertySite } from '../languages/spelling.ts';
import type { Property } from '../model/property.ts';
import type { Ecosystem } from '../model/release.ts';
import { traitsOf } from '../model/traits.ts';

type Badge = [tone: string, label: string];

export function badgesOf(
  property: Property,
  { side }: PropertySite,
  ecosystem: Ecosystem,
): Badge[] {
  const isInput = side === 'input';
  const candidates: (Badge | false | undefined)[] = [
    isInput && property.required && ['required', 'required'],
    !isInput && !property.required && ecosystem === 'pulumi' && ['quiet', 'may be absent'],
    property.readOnly && (isInput || ecosystem === 'kubernetes') && ['', 'output only'],
    isInput && property.computed && !property.readOnly && ['', 'computed if unset'],
    isInput && property.type.plain && ['', 'plain value, no Output'],
    property.variadic && ['', 'any number'],
    property.secret && ['secret', traitsOf({ ecosystem }).words.secret],
    property.writeOnly && ['secret', 'write-only'],
    isInput && property.immutable && ['', 'immutable'],
    isInput && property.replaceOnChange && ['', 'replaces on change'],
    property.deprecation !== undefined && ['deprecated', 'deprecated'],
  ];
  return candidates.filter((badge) => Array.isArray(badge));
}
