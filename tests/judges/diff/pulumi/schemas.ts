import fc from 'fast-check';

export type TypeSpec = Record<string, unknown>;

export interface ObjectSpec {
  type?: 'object';
  properties: Record<string, TypeSpec>;
  required: string[];
  plain?: boolean;
}

export interface ResourceSpec extends ObjectSpec {
  inputProperties: Record<string, TypeSpec>;
  requiredInputs: string[];
  stateInputs?: ObjectSpec;
  isComponent?: boolean;
  methods?: Record<string, string>;
}

export interface FunctionSpec {
  inputs?: ObjectSpec;
  outputs?: ObjectSpec | { type: string; plain?: boolean };
  multiArgumentInputs?: string[];
  plain?: boolean;
  description?: string;
}

interface EnumSpec {
  type: 'string';
  enum: { value: string; name?: string }[];
}

export interface Schema {
  name: string;
  version: string;
  namespace?: string;
  repository?: string;
  meta: { supportPack?: boolean; moduleFormat?: string };
  language: Record<'go' | 'nodejs' | 'python', Record<string, unknown>>;
  types: Record<string, ObjectSpec | EnumSpec>;
  resources: Record<string, ResourceSpec>;
  functions: Record<string, FunctionSpec>;
}

/** Seeded choices. */
export class Dice {
  #seed: number;
  #rolls: number[] = [];

  constructor(seed: number) {
    this.#seed = seed * 1_000_003;
  }

  #roll(): number {
    if (this.#rolls.length === 0) {
      this.#rolls = fc.sample(fc.noBias(fc.nat()), { seed: this.#seed++, numRuns: 10_000 });
    }
    return this.#rolls.pop() ?? 0;
  }

  oneIn(count: number): boolean {
    return this.#roll() % count === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new NothingToPick();
    return items[this.#roll() % items.length] as Item;
  }
}

export class NothingToPick extends Error {}

const scalars = ['string', 'integer', 'number', 'boolean'];
const propertyNames = ['size', 'vpcId', 'podIPs', 'label', 'ttl', 'hashSHA256', 'zone_name'];
const modules = ['index', 'net', 'keyStore', 'apps/v1'];

/** Of scalars and of the named types with these tokens. */
export function anyType(dice: Dice, tokens: string[], depth = 0): TypeSpec {
  const scalar = () => ({ type: dice.pick(scalars) });
  const named = () => (tokens.length > 0 ? { $ref: `#/types/${dice.pick(tokens)}` } : scalar());
  const leaves = [scalar, scalar, () => ({ type: 'string' }), named, named];
  const rare = () => ({
    $ref: `pulumi.json#/${dice.pick(['Any', 'Any', 'Json', 'Asset', 'Archive'])}`,
  });
  const union = () => ({
    oneOf: [{ type: 'string' }, dice.oneIn(2) ? named() : { type: 'integer' }],
  });
  const list = () => ({ type: 'array', items: anyType(dice, tokens, depth + 1) });
  const map = () => ({ type: 'object', additionalProperties: anyType(dice, tokens, depth + 1) });
  return dice.pick<() => TypeSpec>([...leaves, rare, union, ...(depth === 0 ? [list, map] : [])])();
}

export function anyObject(dice: Dice, tokens: string[], sizes = [0, 1, 1, 2, 3]): ObjectSpec {
  const names = Array.from({ length: dice.pick(sizes) }, () => dice.pick(propertyNames));
  const properties = Object.fromEntries(names.map((name) => [name, anyType(dice, tokens)]));
  return {
    type: 'object',
    properties,
    required: Object.keys(properties).filter(() => dice.oneIn(2)),
  };
}

function anyInputs(dice: Dice, tokens: string[]): ObjectSpec {
  const inputs = anyObject(dice, tokens);
  for (const type of Object.values(inputs.properties)) if (dice.oneIn(6)) type.plain = true;
  return inputs;
}

export function anyResource(dice: Dice, tokens: string[]): ResourceSpec {
  const { properties: inputProperties, required: requiredInputs } = anyInputs(dice, tokens);
  const resource = { ...anyObject(dice, tokens), inputProperties, requiredInputs };
  if (dice.oneIn(3)) return { ...resource, isComponent: true };
  return dice.oneIn(2)
    ? resource
    : { ...resource, stateInputs: { ...anyObject(dice, tokens, [1, 2]), required: [] } };
}

export function anyResult(dice: Dice, tokens: string[]): FunctionSpec['outputs'] {
  if (dice.oneIn(5)) return undefined;
  return dice.oneIn(5) ? { type: dice.pick(scalars) } : anyObject(dice, tokens, [1, 1, 2]);
}

export function anyFunction(dice: Dice, tokens: string[]): FunctionSpec {
  const inputs = anyObject(dice, tokens);
  const outputs = anyResult(dice, tokens);
  const names = Object.keys(inputs.properties);
  if (names.length === 0) return { outputs };
  // Only the last of TypeScript's parameters can be optional.
  const order = [...inputs.required, ...names.filter((name) => !inputs.required.includes(name))];
  return { inputs, outputs, multiArgumentInputs: dice.oneIn(3) ? order : undefined };
}

export function addMethod(dice: Dice, schema: Schema, token: string, name: string): void {
  const tokens = Object.keys(schema.types);
  const inputs = anyObject(dice, tokens, [0, 0, 1, 2]);
  inputs.properties.__self__ = { $ref: `#/resources/${token}` };
  inputs.required.push('__self__');
  const outputs = anyResult(dice, tokens);
  // Generators give a method a result that is no object only when it is plain.
  if (outputs && (dice.oneIn(3) || !('properties' in outputs))) outputs.plain = true;
  schema.functions[`${token}/${name}`] = { inputs, outputs };
  const resource = schema.resources[token];
  if (resource) resource.methods = { ...resource.methods, [name]: `${token}/${name}` };
}

/** Each changes one of the settings that decide names and signatures. */
export const settings: ((schema: Schema, dice: Dice) => unknown)[] = [
  (it, dice) => (it.namespace = dice.pick(['acme', 'pulumi'])),
  (it, dice) =>
    (it.repository = `https://example.com/${dice.pick(['acme/', ''])}pulumi-${it.name}`),
  (it) => (it.meta.supportPack = !it.meta.supportPack),
  (it, dice) =>
    (it.language.go.importBasePath = `example.com/pulumi-${it.name}/sdk/go/${dice.pick(['demo', 'other'])}`),
  (it, dice) =>
    (it.language.go.moduleToPackage = {
      [dice.pick(modules.slice(1))]: dice.pick(['net', 'moved']),
    }),
  (it, dice) =>
    (it.language.nodejs.moduleToPackage = {
      [dice.pick(modules.slice(1))]: dice.pick(['net', 'moved']),
    }),
  (it, dice) => (it.language.nodejs.packageName = `@${dice.pick(['pulumi', 'acme'])}/${it.name}`),
  (it, dice) =>
    (it.language[dice.pick(['go', 'nodejs'] as const)].liftSingleValueMethodReturns =
      !dice.oneIn(4)),
  (it) =>
    (it.language.nodejs.disableUnionOutputTypes = !it.language.nodejs.disableUnionOutputTypes),
];

export function anySchema(dice: Dice): Schema {
  const name = dice.pick(['demo', 'my-pkg']);
  const schema: Schema = {
    name,
    version: dice.pick(['1.2.0', '3.0.0']),
    meta: {},
    language: { go: {}, nodejs: {}, python: {} },
    types: {},
    resources: {},
    functions: {},
  };
  for (const change of settings) if (dice.oneIn(5)) change(schema, dice);

  const home = dice.pick(modules);
  const token = (names: string[]) => `${name}:${home}:${dice.pick(names)}`;
  const tokens = () => Object.keys(schema.types);
  const values = ['fast', 'read-only', 'IPv4', 'Standard_LRS', '1.2'].filter(() => dice.oneIn(2));
  // The TypeScript generator loses the enums of a module with a capital.
  schema.types[token(['Mode', 'access-mode']).replace('keyStore', 'net')] = {
    type: 'string',
    enum: [{ value: 'x', name: 'Usual' }, ...values.map((value) => ({ value }))],
  };
  for (const names of [
    ['Limit', 'rate-limit'],
    ['Rule', 'Vault'],
  ]) {
    schema.types[token(names)] = anyObject(dice, tokens(), [1, 2, 3]);
  }
  const resource = token(['Vault', 'my-res', 'URLMap']);
  schema.resources[resource] = anyResource(dice, tokens());
  if (!dice.oneIn(3)) addMethod(dice, schema, resource, dice.pick(['rotate', 'getURL']));
  schema.functions[token(['getVault', 'getKey', 'list-keys', 'URLFor'])] = anyFunction(
    dice,
    tokens(),
  );
  return schema;
}
