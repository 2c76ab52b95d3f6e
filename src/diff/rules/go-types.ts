// Go has no unions and no optional values, so it breaks where other languages only widen.
import { isPointerIfOptional, typeOutline } from '../../languages/go/types.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import type { Spot } from '../spot.ts';
import { breaking, type Verdict } from '../verdict.ts';

export function judgeGoType(comparison: Comparison, types: Pair<TypeRef>): Verdict | undefined {
  if (!comparison.hasSdks) return undefined;
  const [before, after] = both(types, (type, when) => typeOutline(comparison.releases[when], type));
  return before === after
    ? undefined
    : breaking('Its type in Go changes, so code that uses it there may no longer compile.');
}

/** For a property that became required or optional, where that is otherwise harmless. */
export function judgeGoPointer(
  comparison: Comparison,
  { sides, plainSides }: Spot,
  [before, after]: Pair<Property>,
): Verdict | undefined {
  if (!comparison.hasSdks) return undefined;
  if (!isPointerIfOptional(comparison.releases[1], after.type)) return undefined;
  if (after.required) {
    if (sides.input || !plainSides?.output) return undefined;
    return breaking('Now always present, so it is no longer a pointer in Go.');
  }
  if (sides.output || !(plainSides?.input || before.type.plain)) return undefined;
  return breaking('No longer required, which makes it a pointer in Go.');
}
