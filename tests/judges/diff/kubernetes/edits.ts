import type { Random } from './random.ts';
import {
  fieldNames,
  keywordOf,
  ruleOf,
  rulesKey,
  schemaOf,
  shapeOf,
  testOf,
  type Schema,
} from './schemas.ts';

const structure = ['type', 'properties', 'items', 'x-kubernetes-int-or-string'];

function placesIn(schema: Schema): Schema[] {
  const { properties = {}, items, additionalProperties } = schema;
  const inner = [...Object.values(properties), items, additionalProperties];
  return [schema, ...inner.filter((it) => typeof it === 'object').flatMap(placesIn)];
}

/** Makes one change somewhere in a schema, as a new release might. */
export function edit(random: Random, root: Schema): void {
  const schema = random.pick(placesIn(root));
  const keywords = Object.keys(schema).filter(
    (key) => !structure.includes(key) && schema[key] !== undefined,
  );
  const add = () => Object.assign(schema, keywordOf(random, schema));
  const edits: (() => unknown)[] = [add];
  if (schema !== root) edits.push(() => retype(random, schema));
  for (const key of keywords) {
    const change = () => revise(random, schema, key);
    edits.push(() => (schema[key] = undefined), change, change);
  }
  const { properties } = schema;
  if (properties) {
    const name = random.pick(fieldNames);
    edits.push(() => (properties[name] = schemaOf(random, 1)));
    if (Object.keys(properties).length > 1 && random.chance(0.3)) {
      edits.push(() => Reflect.deleteProperty(properties, name));
    }
  }
  random.pick(edits)();
}

function retype(random: Random, schema: Schema): void {
  const cleared = [...structure, 'additionalProperties'].map((key) => [key, undefined]);
  const shape =
    schema.type === 'integer' && random.chance(0.5) ? { type: 'number' } : shapeOf(random, 1);
  Object.assign(schema, Object.fromEntries(cleared), shape);
}

function revise(random: Random, schema: Schema, key: string): void {
  const value = schema[key];
  if (key === rulesKey) {
    const [{ rule }] = value as { rule: string }[];
    schema[key] = [{ rule: rewritten(random, schema, rule) }];
  } else if (key.endsWith('Of') && Array.isArray(value)) {
    const branches = value as Schema[];
    const dropped = random.pick(branches);
    const [kept, more] = [branches.filter((it) => it !== dropped), testOf(random, schema, 1)];
    const renamed = { [key]: undefined, [random.pick(['allOf', 'anyOf', 'oneOf'])]: branches };
    const lists = [[...branches, more], [...kept, more], kept.length > 0 ? kept : undefined];
    Object.assign(schema, random.pick([renamed, ...lists.map((list) => ({ [key]: list }))]));
  } else {
    const others = random.times([40], () => keywordOf(random, schema));
    Object.assign(
      schema,
      others.find((other) => key in other),
    );
  }
}

/** With a guard in a place where it helps or does not, another number, or one more clause. */
function rewritten(random: Random, schema: Schema, rule: string): string {
  const tests = [...rule.matchAll(/(\w+(?:\.[a-d]\b)+) (?:[<>=!]+|in) (?:[\d.]+|'p'|\[.*?\])/g)];
  const guarded = tests.flatMap(([test, field]) => [
    rule.replace(test, `(has(${field}) && ${test})`),
    rule.replace(test, `(!has(${field}) || ${test})`),
  ]);
  const other = ruleOf(random, schema, 'self');
  const renumbered = rule.replace(/ \d/, ` ${random.pick([0, 1, 2, 3])}`);
  return random.pick([
    ...guarded,
    ...guarded,
    renumbered,
    `${rule} || ${other}`,
    `${rule} && ${other}`,
    other,
  ]);
}
