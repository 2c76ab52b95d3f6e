import { readFileSync } from 'node:fs';

type Type = string | [kind: string, inner: Type | Type[] | Record<string, Type>];

interface Block {
  attributes?: Record<string, { type?: Type; nested_type?: Block }>;
  block_types?: Record<string, { block: Block }>;
}

type Provider = { provider?: { block: Block } } & Partial<
  Record<keyof typeof prefixes, Record<string, { block: Block }>>
>;

const prefixes = {
  resource_schemas: '',
  data_source_schemas: 'data.',
  ephemeral_resource_schemas: 'ephemeral.',
};

/** OpenTofu leaves these kinds out of a provider's schema, so it cannot judge them. */
export function isKnownToTofu(token: string): boolean {
  return !/^(?:action|list|state_store)\./.test(token);
}

/** The dotted path of every field, by its symbol's address. It does not use provdoc's reader. */
export function fieldsInSchema(file: string): Map<string, Set<string>> {
  const schemas = JSON.parse(readFileSync(file, 'utf8')) as {
    provider_schemas: Record<string, Provider>;
  };
  const [provider] = Object.values(schemas.provider_schemas);
  const fields = new Map([['provider', new Set(pathsInBlock(provider.provider?.block ?? {}))]]);
  for (const [key, prefix] of Object.entries(prefixes))
    for (const [name, { block }] of Object.entries(provider[key as keyof typeof prefixes] ?? {}))
      fields.set(prefix + name, new Set(pathsInBlock(block)));
  return fields;
}

function pathsInBlock({ attributes = {}, block_types: blocks = {} }: Block): string[] {
  return [
    ...pathsOf(attributes, ({ type = '', nested_type: nested }) =>
      nested ? pathsInBlock(nested) : pathsInType(type),
    ),
    ...pathsOf(blocks, ({ block }) => pathsInBlock(block)),
  ];
}

function pathsInType(type: Type): string[] {
  if (typeof type === 'string' || type[0] === 'tuple') return [];
  const [kind, inner] = type;
  return kind === 'object'
    ? pathsOf(inner as Record<string, Type>, pathsInType)
    : pathsInType(inner as Type);
}

function pathsOf<Field>(fields: Record<string, Field>, below: (field: Field) => string[]) {
  return Object.entries(fields).flatMap(([name, field]) => [
    name,
    ...below(field).map((path) => `${name}.${path}`),
  ]);
}
