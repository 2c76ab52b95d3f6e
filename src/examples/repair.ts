import { objectTypesIn } from '../model/lookup.ts';
import { exampleBounds, hardBounds } from './bounds.ts';
import type { Field, Value } from './example.ts';
import { isFitToStandAlone } from './essentials.ts';
import { byImportance } from './importance.ts';
import { isOffered, isRequired, isWorthShowing, recurs } from './inputs.ts';
import { slotBelow, type Slot } from './slot.ts';
import { faultsOf, faultsWithin, fits, isOfType, type Fault } from './rules/faults.ts';
import { constraintsOf, withField, type ObjectValue } from './tree.ts';

/** The smallest values of a slot. It is passed in, as making an object includes repairing it. */
type ValuesAt = (slot: Slot) => Value[];

/** Some rules hold only once several fields have changed, with no gain on the way. */
const editsAtOnce = 3;
const trialsPerRepair = 300;

/** Adds, changes and drops fields for as long as that leaves an object with fewer faults. */
export function repaired(object: ObjectValue, slot: Slot, valuesAt: ValuesAt): ObjectValue {
  const { release } = slot.draft;
  if (faultsOf(release, object).length === 0) return object;
  const faults = faultsWithin(release, object);
  const limit = Math.min(slot.draft.trials + trialsPerRepair, hardBounds.trials);
  const queue = [{ tried: object, edits: 0, faults }];
  for (const step of queue) {
    for (const tried of editsOf(step.tried, slot, step.faults, valuesAt)) {
      if (++slot.draft.trials > limit) return object;
      const left = faultsWithin(release, tried);
      if (left.length < faults.length) return repaired(tried, slot, valuesAt);
      if (step.edits + 1 < editsAtOnce) queue.push({ tried, edits: step.edits + 1, faults: left });
    }
  }
  return object;
}

/** Gives an empty object the one field that matters most. */
export function seeded(object: ObjectValue, slot: Slot, valuesAt: ValuesAt): ObjectValue {
  const { objectType } = object;
  // One level too many would cost the example this whole branch.
  const isDeepest = slot.within.length + 1 >= exampleBounds.depth;
  const ranked = byImportance(objectType, slot)
    .filter(isFitToStandAlone)
    .map(({ property }) => property)
    .filter(({ type }) => !isDeepest || objectTypesIn(slot.draft.release, type).length === 0);
  const worthy = ranked.filter((property) => isWorthShowing(property, slot));
  // A secret object with nothing like a login in it still needs a field.
  const offered = slot.isSecret && worthy.length === 0 ? ranked : worthy;
  for (const property of offered) {
    const value = addedAt(slotBelow(slot, objectType, property), valuesAt);
    if (!value) continue;
    const tried = { ...object, fields: [{ property, value }] };
    if (faultsOf(slot.draft.release, tried).length === 0) return tried;
    if (++slot.draft.trials > hardBounds.trials) break;
  }
  return object;
}

function addedAt(slot: Slot, valuesAt: ValuesAt): Value | undefined {
  const mayAdd = isOffered(slot.draft.release, slot.property) && !recurs(slot.property.type, slot);
  return mayAdd ? valuesAt(slot)[0] : undefined;
}

/** The objects that differ from this one in one field that the faults involve. */
function* editsOf(
  object: ObjectValue,
  slot: Slot,
  faults: Fault[],
  valuesAt: ValuesAt,
): Generator<ObjectValue> {
  const { objectType, fields } = object;
  const involved = byImportance(objectType, slot)
    .map(({ property }) => property)
    .filter(({ name }) => faults.some((f) => f.involves(name)));
  const fieldOf = new Map(fields.map((field) => [field.property, field]));
  const having = (field: Field) => ({ ...object, fields: withField(fields, field) });
  for (const property of involved.filter((candidate) => !fieldOf.has(candidate))) {
    const value = addedAt(slotBelow(slot, objectType, property), valuesAt);
    if (value) yield having({ property, value });
  }
  for (const field of involved.flatMap((property) => fieldOf.get(property) ?? [])) {
    const { property } = field;
    const below = slotBelow(slot, objectType, property);
    for (const value of changesOf(field.value, below, faults, valuesAt)) {
      yield having({ property, value });
    }
    if (!isRequired(objectType, property) && !slot.draft.wanted?.has(property)) {
      yield { ...object, fields: fields.filter((other) => other !== field) };
    }
  }
}

function* changesOf(
  value: Value,
  slot: Slot,
  faults: Fault[],
  valuesAt: ValuesAt,
): Generator<Value> {
  if (value.kind === 'object') yield* editsOf(value, slot, faults, valuesAt);
  else if (value.kind === 'list' && value.items[0]?.kind === 'object') {
    for (const item of editsOf(value.items[0], slot, faults, valuesAt)) {
      yield { ...value, items: value.items.with(0, item) };
    }
  } else yield* valuesAt(slot).slice(1);

  if (value.kind !== 'scalar' || slot.property.constant !== undefined) return;
  const type = typeof value.value === 'string' ? 'string' : 'integer';
  if (!isOfType(value.value, type)) return;
  for (const literal of new Set(faults.flatMap(({ literals }) => literals))) {
    if (isOfType(literal, type) && fits(slot.draft.release, literal, type, constraintsOf(value))) {
      yield { ...value, value: literal };
    }
  }
}
