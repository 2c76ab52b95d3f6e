// Asks the validator what the newer release holds against a value that a file writes.
import type { Condition, Constraints } from '../../model/constraints.ts';
import { canonical } from '../../model/literals.ts';
import { judgeRepeats, judgeRules, onlyKeyword } from '../../values/constraints.ts';
import type { Finding } from '../../values/finding.ts';
import { elementOf, propertiesIn, type Shape } from '../../values/shape.ts';
import { satisfies } from '../../values/specimen.ts';
import { contextOf, stored, type Context } from '../../values/stored.ts';
import {
  childrenOf,
  fieldOf,
  fieldsOf,
  hasHoles,
  isNull,
  toJson,
  type Value,
} from '../../values/tree.ts';
import { validate, validateProperty } from '../../values/validate.ts';
import type { Change } from '../change.ts';
import { entriesOf } from '../rules/combinations.ts';
import { when, worstOf, type Place, type Touch } from './place.ts';

/** A value, with what the newer release declares for it. */
type Typed = [value: Value, shape: Shape];

const contextAt = ({ release, symbol, mention }: Place) =>
  contextOf(release, { symbol, hasBlocks: mention.form === 'hcl', isUpdate: true });

/** A deprecation is a change of its own. */
const touchOf = (findings: Finding[]) =>
  worstOf(
    findings
      .filter(({ kind }) => kind !== 'deprecated')
      .map(({ isSure }) => (isSure ? 'yes' : 'may')),
  );

function fails(value: Value, condition: Condition): Touch {
  const isMet = satisfies(value, condition);
  return isMet === undefined ? 'may' : when(!isMet);
}

/** Whether the newer release refuses what is written, by its form, its type or anything within. */
export function misfitOf(place: Place): Touch {
  const { value, now, type } = place;
  if (!value || !type) return 'no';
  const context = contextAt(place);
  return touchOf(now ? validateProperty(context, value, now) : validate(context, value, type));
}

/** Whether a value fails the one constraint or rule that a change is about. */
export function failsCondition(change: Change, place: Place): Touch {
  const { value, now, fields, type } = place;
  const shape: Shape | undefined = fields
    ? { kind: 'fields', properties: fields, constraints: type?.constraints }
    : type;
  if (!value || !shape) return 'no';
  if (!change.keyword && now?.constant !== undefined)
    return fails(value, { values: [now.constant] });
  const { name = 'set', depth = 0 } = change.keyword ?? {};
  const items = name === 'set' ? setsIn([value, shape]) : within([value, shape], depth);
  return worstOf(items.map((item) => failsKeyword(contextAt(place), change, name, item)));
}

function failsKeyword(
  context: Context,
  change: Change,
  name: string,
  [written, shape]: Typed,
): Touch {
  if (written.kind === 'hole') return name === 'atomic' ? 'no' : 'may';
  if (isNull(written)) return when(name === 'nullable');
  const value = stored(context, written, shape);
  const all = constraintsOf(shape);
  if (change.kind === 'enum-value-removed')
    return hasHoles(value) ? 'may' : when(canonical(toJson(value)) === canonical(change.before));
  if (change.kind === 'rule-changed') {
    const rules = all.rules?.filter(({ rule }) => rule === change.after) ?? [];
    return touchOf(judgeRules(context, value, shape, rules));
  }
  switch (name) {
    case '': {
      const entry = entriesOf(all).find(({ text }) => text === change.after);
      return entry ? fails(value, entry.condition) : 'no';
    }
    case 'set':
      return change.after === 'set' ? touchOf(judgeRepeats(value)) : 'no';
    case 'listKeys':
      return all.listKeys ? touchOf(judgeRepeats(value, all.listKeys)) : 'no';
    case 'freeForm':
      return when(fieldsOf(value).some(([key]) => !propertiesIn(context.release, shape)?.has(key)));
    case 'embeddedResource':
      return when(['apiVersion', 'kind'].every((key) => fieldOf(value, key)) !== change.after);
    case 'shallow':
      return childrenOf(value).some(({ kind }) => kind !== 'scalar') ? 'may' : 'no';
    case 'elementDefault':
      return when(childrenOf(written).some(isNull));
    default:
      return fails(value, onlyKeyword(all, name));
  }
}

/** The values that lie within `depth` lists and maps. */
function within([value, shape]: Typed, depth: number): Typed[] {
  if (depth === 0 || value.kind === 'hole') return [[value, shape]];
  const element = elementOf(shape);
  return element ? childrenOf(value).flatMap((it) => within([it, element], depth - 1)) : [];
}

function setsIn(item: Typed): Typed[] {
  const [value, shape] = item;
  const isSet = shape.kind === 'array' && shape.set;
  return isSet || value.kind === 'hole' ? [item] : within(item, 1).flatMap(setsIn);
}

function constraintsOf(shape: Shape): Constraints {
  const members = shape.kind === 'union' ? shape.members : [];
  return Object.assign({}, ...members.map(constraintsOf), shape.constraints) as Constraints;
}
