import {
  addMethod,
  anyFunction,
  anyObject,
  anyResource,
  anyResult,
  anyType,
  type Dice,
  NothingToPick,
  type ObjectSpec,
  type Schema,
  settings,
  type TypeSpec,
} from './schemas.ts';

/** One list of properties, with the named types that it may use without containing itself. */
interface List extends Pick<ObjectSpec, 'properties' | 'required'> {
  tokens: string[];
  order?: string[];
}

function anyList(schema: Schema, dice: Dice): List {
  const tokens = Object.keys(schema.types);
  const listOf = (spec: object | undefined, more: Partial<List> = {}) =>
    spec && 'properties' in spec ? [{ ...(spec as ObjectSpec), tokens, ...more }] : [];
  return dice.pick([
    ...Object.values(schema.types).flatMap((type, at) =>
      listOf(type, { tokens: tokens.slice(0, at) }),
    ),
    ...Object.values(schema.resources).flatMap((resource) => [
      ...listOf(resource),
      ...listOf(resource.stateInputs),
      ...listOf({ properties: resource.inputProperties, required: resource.requiredInputs }),
    ]),
    ...Object.values(schema.functions).flatMap(({ inputs, outputs, multiArgumentInputs }) => [
      ...listOf(inputs, { order: multiArgumentInputs }),
      ...listOf(outputs),
    ]),
  ]);
}

type Edit = (schema: Schema, dice: Dice) => unknown;

function ofProperty(edit: (list: List, name: string, type: TypeSpec, dice: Dice) => unknown): Edit {
  return (schema, dice) => {
    const list = anyList(schema, dice);
    const [name, type] = dice.pick(
      Object.entries(list.properties).filter(([key]) => key !== '__self__'),
    );
    edit(list, name, type, dice);
  };
}

function remove(names: string[] | undefined, name: string): void {
  if (names?.includes(name)) names.splice(names.indexOf(name), 1);
}

const anyCall = (schema: Schema, dice: Dice) => dice.pick(Object.values(schema.functions));
const anyEnum = (schema: Schema, dice: Dice) =>
  dice.pick(Object.values(schema.types).filter((type) => 'enum' in type)).enum;
const neighbour = (schema: Schema, dice: Dice) =>
  dice
    .pick(Object.keys(schema.resources))
    .replace(/[^:]+$/, dice.pick(['Key', 'Rule', 'Mode', 'VaultArgs', 'GetKeyResult', 'Fresh']));

const toggleRequired = ofProperty(({ required }, name) => {
  if (required.includes(name)) remove(required, name);
  else required.push(name);
});

const addProperty: Edit = (schema, dice) => {
  const { properties, required, order, tokens } = anyList(schema, dice);
  properties.extra = anyType(dice, tokens);
  if (dice.oneIn(5)) required.push('extra');
  if (!order?.includes('extra')) order?.push('extra');
};

const changeSetting: Edit = (schema, dice) => dice.pick(settings)(schema, dice);

/** The commonest in real releases come three times as often. */
const edits: Edit[] = [
  ...[toggleRequired, addProperty, changeSetting].flatMap((edit) => [edit, edit, edit]),
  ofProperty(({ properties, required, order }, name) => {
    Reflect.deleteProperty(properties, name);
    for (const names of [required, order]) remove(names, name);
  }),
  ofProperty(({ properties, tokens }, name, _, dice) => (properties[name] = anyType(dice, tokens))),
  ofProperty(({ properties }, name) => (properties[name] = { $ref: 'pulumi.json#/Any' })),
  ofProperty(({ properties, tokens }, name, type, dice) => {
    const members = Array.isArray(type.oneOf) ? (type.oneOf as TypeSpec[]) : [type];
    properties[name] = { oneOf: [...members, anyType(dice, tokens, 1)] };
  }),
  ofProperty(({ properties }, name, type, dice) => {
    properties[name] = dice.pick((type.oneOf ?? []) as TypeSpec[]);
  }),
  ofProperty(({ tokens }, _, type, dice) => {
    type[dice.pick(['items', 'additionalProperties'].filter((key) => key in type))] = anyType(
      dice,
      tokens,
      1,
    );
  }),
  ofProperty((_, __, type) => (type.plain = !type.plain)),
  ofProperty((_, __, type, dice) => {
    const ofStrings = type.type === 'string' ? [{ default: 'a' }, { const: 'a' }] : [];
    Object.assign(
      type,
      dice.pick([{ secret: true }, { deprecationMessage: 'Old.' }, ...ofStrings]),
    );
  }),
  (schema, dice) => (anyCall(schema, dice).description = 'New words.'),
  (schema, dice) =>
    (anyCall(schema, dice).inputs ??= { ...anyObject(dice, [], [1]), required: [] }),
  (schema, dice) => (anyCall(schema, dice).outputs = anyResult(dice, [])),
  (schema, dice) => {
    const result = dice.pick(
      Object.values(schema.functions).flatMap(({ outputs }) => outputs ?? []),
    );
    result.plain = !result.plain;
  },
  (schema, dice) => {
    const call = dice.pick(
      Object.values(schema.functions).filter(({ inputs }) => !inputs?.properties.__self__),
    );
    if (dice.oneIn(3)) call.plain = false;
    else if (call.multiArgumentInputs && dice.oneIn(2)) call.multiArgumentInputs.reverse();
    else
      call.multiArgumentInputs = call.multiArgumentInputs
        ? undefined
        : Object.keys(call.inputs?.properties ?? {});
  },
  (schema, dice) => {
    const resource = dice.pick(Object.values(schema.resources).filter((it) => !it.isComponent));
    resource.stateInputs = resource.stateInputs
      ? undefined
      : { ...anyObject(dice, [], [1]), required: [] };
  },
  (schema, dice) => anyEnum(schema, dice).push({ value: 'more' }),
  (schema, dice) =>
    dice.oneIn(2) ? anyEnum(schema, dice).pop() : (dice.pick(anyEnum(schema, dice)).name = 'Fast'),
  (schema, dice) => (schema.resources[neighbour(schema, dice)] ??= anyResource(dice, [])),
  (schema, dice) => (schema.types[neighbour(schema, dice)] ??= anyObject(dice, [], [1])),
  (schema, dice) => (schema.functions[neighbour(schema, dice)] ??= anyFunction(dice, [])),
  (schema, dice) => {
    addMethod(dice, schema, dice.pick(Object.keys(schema.resources)), 'fresh');
  },
  (schema) => (schema.meta.moduleFormat = '([^/]*)'),
];

/** The schema after one edit, or now and then two. */
export function edited(schema: Schema, dice: Dice): Schema {
  for (;;) {
    const copy = structuredClone(schema);
    try {
      dice.pick(edits)(copy, dice);
      if (dice.oneIn(8)) dice.pick(edits)(copy, dice);
    } catch (error) {
      if (error instanceof NothingToPick) continue;
      throw error;
    }
    if (JSON.stringify(copy) !== JSON.stringify(schema)) return copy;
  }
}
