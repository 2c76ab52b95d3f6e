import type { Random } from './random.ts';
import { fieldNames, fractions, integers, kindOf, texts, type Schema } from './schemas.ts';

const embedded = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'p' } };

/** A value of a schema's type. Whether it meets the rest is left to the server. */
export function valueOf(random: Random, schema: Schema, density: number): unknown {
  if (random.chance(0.05)) return null;
  if (schema.enum && random.chance(0.8)) return random.pick(schema.enum);
  const inner = (part: Schema | true | undefined) =>
    valueOf(random, typeof part === 'object' ? part : {}, density);
  const scalars: Record<string, unknown[] | undefined> = {
    string: texts,
    integer: integers,
    number: [...integers, ...fractions],
    boolean: [true, false],
    intOrString: [...texts, ...integers],
    any: [...texts, ...integers, ...fractions, true, {}, { a: 1 }, { b: { c: 'p' } }, [], ['p']],
  };
  const pool = scalars[kindOf(schema)];
  if (pool) return random.pick(pool);
  if (schema.type === 'array')
    return random.times([0, 1, 1, 2, 2, 3, 4], () => inner(schema.items));
  const { properties = {}, required = [], additionalProperties } = schema;
  const names = [...new Set([...Object.keys(properties), ...fieldNames])].filter(
    (name) => required.includes(name) || random.chance(name === 'spec' ? 0.95 : density),
  );
  return {
    ...(schema['x-kubernetes-embedded-resource'] === true && embedded),
    ...Object.fromEntries(
      names.map((name) => [name, inner(properties[name] ?? additionalProperties)]),
    ),
  };
}
