import { ecosystemOf } from '../../ecosystems/index.ts';
import { conditionsIn, meets } from '../../model/conditions.ts';
import type { Condition, Constraints } from '../../model/constraints.ts';
import { escapedName, selfOf } from '../../model/judging/cel-values.ts';
import { outcomeOf } from '../../model/judging/cel.ts';
import { givenSpecimen } from '../../model/judging/specimen.ts';
import { canonical } from '../../model/literals.ts';
import { indexOf, propertiesOfType } from '../../model/lookup.ts';
import type { JsonValue, Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { TypeRef } from '../../model/types.ts';
import { childrenOf, fieldOf, fieldsOf, itemsOf, type Value } from '../../values/tree.ts';
import type { Change } from '../change.ts';
import { entriesOf } from '../rules/combinations.ts';
import { surelyHasFormat } from '../rules/formats.ts';
import { isNull, when, worstOf, type Place, type Touch } from './place.ts';

/** A value, with what the newer release declares for it. */
interface Typed {
  release: Release;
  value: Value;
  shape: TypeRef | Property[];
}

/** Whether a value fails the one constraint or rule that a change is about. */
export function failsCondition(change: Change, place: Place): Touch {
  const { release, value, now, fields, type } = place;
  const shape = fields ?? type;
  if (!value || !shape) return 'no';
  if (!change.keyword && now?.constant !== undefined)
    return fails({ release, value, shape }, { values: [now.constant] });
  const { name = 'set', depth = 0 } = change.keyword ?? {};
  const items =
    name === 'set' ? setsIn({ release, value, shape }) : at({ release, value, shape }, depth);
  return worstOf(
    items.map((item) => {
      if (item.value.kind === 'hole') return name === 'atomic' ? 'no' : 'may';
      const constraints = Array.isArray(item.shape) ? type?.constraints : constraintsOf(item.shape);
      return failsKeyword(change, name, item, constraints ?? {});
    }),
  );
}

function failsKeyword(change: Change, name: string, item: Typed, all: Constraints): Touch {
  const { value } = item;
  if (isNull(value)) return when(name === 'nullable');
  if (change.kind === 'enum-value-removed') {
    if (isVague(value)) return 'may';
    return when(canonical(jsonOf(item)) === canonical(change.before));
  }
  if (change.kind === 'rule-changed')
    return typeof change.after === 'string' ? failsRule(item, change.after) : 'no';
  switch (name) {
    case '': {
      const entry = entriesOf(all).find(({ text }) => text === change.after);
      return entry ? fails(item, entry.condition) : 'no';
    }
    case 'set':
      return change.after === 'set' ? hasRepeats(item) : 'no';
    case 'listKeys':
      return all.listKeys ? hasRepeats(item, all.listKeys) : 'no';
    case 'freeForm': {
      const declared = propertiesIn(item).map((it) => it.name);
      return when(fieldsOf(value).some(([key]) => !declared.includes(key)));
    }
    case 'embeddedResource':
      return when(['apiVersion', 'kind'].every((key) => fieldOf(value, key)) !== change.after);
    case 'shallow':
      return childrenOf(value).some(({ kind }) => kind !== 'scalar') ? 'may' : 'no';
    case 'elementDefault':
      return when(childrenOf(value).some(isNull));
    default: {
      const { exclusiveMinimum, exclusiveMaximum, exact } = all;
      const only = { [name]: all[name as keyof Constraints] };
      const digits = { [name]: exact?.[name as keyof typeof exact] };
      return fails(item, { ...only, exclusiveMinimum, exclusiveMaximum, exact: digits });
    }
  }
}

/** The values that lie within `depth` lists and maps. */
function at(item: Typed, depth: number): Typed[] {
  const { value, shape } = item;
  if (depth === 0 || value.kind === 'hole') return [item];
  const element = elementOf(shape);
  if (!element) return [];
  return childrenOf(value).flatMap((it) => at({ ...item, value: it, shape: element }, depth - 1));
}

function setsIn(item: Typed): Typed[] {
  const { value, shape } = item;
  const isSet = !Array.isArray(shape) && shape.kind === 'array' && shape.set;
  if (isSet || value.kind === 'hole') return [item];
  return at(item, 1).flatMap(setsIn);
}

function elementOf(shape: Typed['shape']): TypeRef | undefined {
  if (Array.isArray(shape)) return undefined;
  if (shape.kind === 'union') return shape.members.map(elementOf).find(Boolean);
  return 'element' in shape ? shape.element : undefined;
}

function constraintsOf(type: TypeRef): Constraints {
  const members = type.kind === 'union' ? type.members : [];
  return Object.assign({}, ...members.map(constraintsOf), type.constraints) as Constraints;
}

function propertiesIn({ release, shape }: Typed): Property[] {
  if (Array.isArray(shape)) return shape;
  return shape.kind === 'named' ? propertiesOfType(indexOf(release).types.get(shape.token)) : [];
}

/** Whether a value fails these keywords. CEL rules are left to `failsRule`. */
export function fails(item: Typed, condition: Condition): Touch {
  const { value } = item;
  if (value.kind === 'hole' || ('isOpen' in value && value.isOpen)) return 'may';
  const looksInside = conditionsIn(condition).some((it) => it.properties ?? it.items ?? it.values);
  if (looksInside && isVague(value)) return 'may';
  // Formats are known only in part, so both readings of a doubtful text must agree.
  const json = jsonOf(item);
  const isMet = (hasFormat: (text: string, format: string) => boolean) =>
    meets(givenSpecimen(json, hasFormat), condition);
  if (condition.format === 'int32' && typeof json === 'number' && (json | 0) !== json) return 'yes';
  const isSurelyMet = isMet(surelyHasFormat);
  return isSurelyMet === isMet(() => true) ? when(!isSurelyMet) : 'may';
}

/** A rule about change sees the object applied again as it is. */
export function failsRule(item: Typed, rule: string): Touch {
  const { release, value, shape } = item;
  const words = new Set(rule.replace(/\bhas\(self\.\w+\)/g, '').match(/\w+/g));
  const isRead = ([name]: [string, Value]) => words.has(name) || words.has(escapedName(name));
  const isDeclared = value.kind === 'object' && !value.isOpen && propertiesIn(item).length > 0;
  const read = isDeclared ? fieldsOf(value).filter(isRead) : [['', value] as const];
  if (read.some(([, field]) => isVague(field))) return 'may';
  const self = selfOf(release, jsonOf(item), shape);
  const outcome = outcomeOf(rule, self, self);
  return outcome === undefined ? 'may' : when(!outcome);
}

function hasRepeats(list: Typed, keys?: string[]): Touch {
  const items = at(list, 1);
  const parts = items.flatMap(({ value }) =>
    keys && value.kind === 'object' ? keys.flatMap((key) => fieldOf(value, key) ?? []) : value,
  );
  if (items.length > 1 && parts.some(isVague)) return 'may';
  const identities = items.map((item) => {
    const json = jsonOf(item);
    return canonical(keys?.map((key) => (json as Record<string, JsonValue> | null)?.[key]) ?? json);
  });
  return when(new Set(identities).size < identities.length);
}

function isVague(value: Value): boolean {
  return value.kind === 'hole' || childrenOf(value).some(isVague);
}

/** As an API server validates it: without nulls, and with its defaults. An expression is a text. */
function jsonOf(item: Typed): JsonValue {
  const { release, value, shape } = item;
  if (value.kind === 'scalar') return value.value;
  if (value.kind === 'hole') return '';
  const element = elementOf(shape) ?? [];
  if (value.kind === 'list')
    return itemsOf(value).map((it) => jsonOf({ release, value: it, shape: element }));
  const properties = propertiesIn(item);
  const { presetOf } = ecosystemOf(release).values;
  const entries = new Map(properties.map((it) => [it.name, presetOf(it)]));
  for (const [name, field] of value.fields) {
    const type = properties.find((it) => it.name === name)?.type;
    if (!isNull(field) || type?.constraints?.nullable)
      entries.set(name, jsonOf({ release, value: field, shape: type ?? element }));
  }
  return Object.fromEntries([...entries].filter(([, it]) => it !== undefined)) as JsonValue;
}
