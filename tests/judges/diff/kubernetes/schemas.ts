import type { Random } from './random.ts';

export interface Schema {
  [keyword: string]: unknown;
  type?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | true;
  items?: Schema;
  required?: string[];
  enum?: unknown[];
}

export const fieldNames = ['a', 'b', 'c', 'd'];

/** Schemas and manifests draw on the same few values, so manifests lie on and around each bound. */
export const texts = ['', 'p', 'q', 'pq', 'P1', 'ppp', 'qqqq', '1h', '1h0m0s', '10.0.0.1', '::1'];
export const integers = [-1, 0, 1, 2, 3, 4, 6, 2 ** 31, 2n ** 53n, 2n ** 53n + 1n];
export const fractions = [-0.5, 0.5, 1.5, 2.5];
const counts = [0, 1, 2, 3];
const bounds = [0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 2n ** 53n, 2n ** 63n - 1n, 0.5, 2.5];

const intOrString = 'x-kubernetes-int-or-string';
const keepsUnknown = 'x-kubernetes-preserve-unknown-fields';
export const rulesKey = 'x-kubernetes-validations';

export function kindOf(schema: Schema): string {
  return schema.type ?? (schema[intOrString] ? 'intOrString' : 'any');
}

export function shapeOf(random: Random, depth: number): Schema {
  const scalars = ['string', 'string', 'integer', 'integer', 'number', 'boolean', 'either', 'any'];
  const type = random.pick(
    depth > 0 ? [...scalars, 'array', 'array', 'map', 'object', 'object'] : scalars,
  );
  if (type === 'either') return { [intOrString]: true };
  if (type === 'any') return { [keepsUnknown]: true };
  if (type === 'array') return { type, items: schemaOf(random, depth - 1) };
  if (type === 'object') return objectOf(random, depth - 1);
  if (type !== 'map') return { type };
  const additionalProperties = random.pick([
    schemaOf(random, depth - 1),
    schemaOf(random, 0),
    true,
    undefined,
  ] as const);
  return { type: 'object', additionalProperties };
}

export function objectOf(random: Random, depth: number): Schema {
  const fields = random.some(fieldNames).map((name) => [name, schemaOf(random, depth)] as const);
  return { type: 'object', properties: Object.fromEntries(fields) };
}

export function schemaOf(random: Random, depth: number, shape = shapeOf(random, depth)): Schema {
  const keywords = random.times([0, 0, 1, 1, 2], () => keywordOf(random, shape));
  return Object.assign(shape, ...keywords) as Schema;
}

/** Keywords that only test a value, so that they may stand in a combinator. */
export function testOf(random: Random, schema: Schema, depth = 2): Schema {
  const { properties = {}, items } = schema;
  const pick = <Item>(items: readonly Item[]) => random.pick(items);
  const one = (keys: string[], values: readonly unknown[]) => () => ({
    [pick(keys)]: pick(values),
  });
  const names = schema.properties ? Object.keys(properties) : fieldNames;
  const ofText = [
    one(['minLength', 'maxLength'], counts),
    one(['pattern'], ['^p', 'q$', '^[a-z]*$']),
    one(['format'], ['ipv4', 'ipv6', 'duration', 'password', 'hostname', 'made-up']),
    () => ({ enum: random.some(texts.slice(0, 6)) }),
  ];
  const ofNumber = [
    () => ({ minimum: pick(bounds), exclusiveMinimum: pick([true, undefined, undefined]) }),
    () => ({ maximum: pick(bounds), exclusiveMaximum: pick([true, undefined, undefined]) }),
    one(['multipleOf'], [1, 2, 3, 4, 0.5]),
    one(['format'], ['int32', 'int64', 'double']),
    () => ({ enum: random.some(integers) }),
  ];
  const required = () => ({ required: pick([[pick(names)], [pick(names)], random.some(names)]) });
  const member = (name: string) =>
    name in properties
      ? { properties: { [name]: testOf(random, properties[name], 0) } }
      : required();
  const own: Record<string, (() => Schema)[] | undefined> = {
    string: ofText,
    integer: ofNumber,
    number: ofNumber,
    boolean: [() => ({ enum: random.some([true, false]) })],
    array: [
      one(['minItems', 'maxItems'], counts),
      ...(items && depth < 2 ? [() => ({ items: testOf(random, items, 0) })] : []),
    ],
    object: [
      one(['minProperties', 'maxProperties'], counts),
      required,
      ...(depth < 2 ? [required, required, () => member(pick(names))] : []),
    ],
  };
  const branch = () => testOf(random, schema, depth - 1);
  if (depth === 0 || random.chance(depth === 2 ? 0.5 : 0.8)) {
    return pick(own[kindOf(schema)] ?? [...ofText, ...ofNumber])();
  }
  const combinator = pick(['allOf', 'anyOf', 'oneOf', 'not']);
  return { [combinator]: combinator === 'not' ? branch() : random.times([1, 2, 2, 3], branch) };
}

export function keywordOf(random: Random, schema: Schema): Schema {
  if (random.chance(0.55)) return testOf(random, schema);
  const kind = kindOf(schema);
  const presets = { string: ['', 'p', '1h', '1h0m0s'], array: [[]], object: [{}], boolean: [true] };
  const keys = Object.keys(schema.items?.properties ?? {});
  return random.pick([
    { nullable: true },
    { default: random.pick<unknown>(kind in presets ? presets[kind as 'string'] : [0, 1, 2]) },
    ...[1, 2].map(() => ({ [rulesKey]: [{ rule: ruleOf(random, schema, 'self') }] })),
    ...(kind === 'array'
      ? [
          { 'x-kubernetes-list-type': random.pick(['set', 'atomic']) },
          ...keys.map((key) => ({
            'x-kubernetes-list-type': 'map',
            'x-kubernetes-list-map-keys': [key],
            items: { ...schema.items, required: [key] },
          })),
        ]
      : []),
    ...(kind === 'object'
      ? [
          { [keepsUnknown]: true },
          random.pick([
            { 'x-kubernetes-map-type': 'atomic' },
            { 'x-kubernetes-embedded-resource': true },
          ]),
        ]
      : []),
  ]);
}

export function ruleOf(random: Random, schema: Schema, path: string, depth = 2): string {
  const again = () => ruleOf(random, schema, path, depth - 1);
  if (depth > 0 && random.chance(0.3)) {
    const [left, right] = [again(), again()];
    return random.pick([
      `(${left} && ${right})`,
      `(${left} || ${right})`,
      `!(${left})`,
      `(${left} ? ${right} : true)`,
    ]);
  }
  const compared = `${random.pick(['<', '<=', '>', '>=', '==', '!='])} ${random.pick(counts)}`;
  const { properties, items, type } = schema;
  if (properties) {
    const name = random.pick(Object.keys(properties));
    const field = `${path}.${name}`;
    return random.chance(0.4)
      ? `has(${field})`
      : ruleOf(random, properties[name], field, depth - 1);
  }
  if (items && random.chance(0.7)) {
    const [macro, item] = [random.pick(['all', 'exists', 'exists_one']), `i${path.length}`];
    return `${path}.${macro}(${item}, ${ruleOf(random, items, item, depth - 1)})`;
  }
  if (type === 'string')
    return random.pick([`${path} == 'p'`, `${path} in ['p', 'q']`, `${path}.size() ${compared}`]);
  if (type === 'integer') return `${path} ${compared}`;
  if (type === 'number') return `${path} ${compared}.0`;
  return type === 'boolean' ? path : type === 'array' ? `${path}.size() ${compared}` : 'true';
}
