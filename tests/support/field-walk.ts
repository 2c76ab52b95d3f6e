import { readFileSync } from 'node:fs';
import { loadAll } from 'js-yaml';

/** What a raw file says that a page must show. Nothing here comes from provdoc's own code. */
export interface RawSymbol {
  token: string;
  /** Dotted paths. */
  fields: string[];
  identity?: string[];
  /** Of the object that a function returns. */
  result?: string[];
}

interface TerraformBlock {
  attributes?: Record<string, { type?: unknown; nested_type?: TerraformBlock }>;
  block_types?: Record<string, { block?: TerraformBlock }>;
}

interface TerraformFunction {
  parameters?: { name: string; type: unknown }[];
  variadic_parameter?: { name: string; type: unknown };
  return_type: unknown;
}

const terraformPrefixes = {
  resource_schemas: '',
  data_source_schemas: 'data.',
  ephemeral_resource_schemas: 'ephemeral.',
  action_schemas: 'action.',
  list_resource_schemas: 'list.',
  state_store_schemas: 'state_store.',
};

type TerraformSection = keyof typeof terraformPrefixes;

type TerraformProvider = Partial<
  Record<TerraformSection, Record<string, { block?: TerraformBlock }>>
> & {
  provider?: { block?: TerraformBlock };
  functions?: Record<string, TerraformFunction>;
  resource_identity_schemas?: Record<string, TerraformBlock>;
};

export function terraformSymbols(file: string): RawSymbol[] {
  const { provider_schemas } = JSON.parse(readFileSync(file, 'utf8')) as {
    provider_schemas: Record<string, TerraformProvider>;
  };
  return Object.entries(provider_schemas).flatMap(([address, provider]) => {
    const name = address.slice(address.lastIndexOf('/') + 1);
    const blocks = Object.entries(terraformPrefixes).flatMap(([section, prefix]) =>
      Object.entries(provider[section as TerraformSection] ?? {}).map(([type, { block }]) => ({
        token: prefix + type,
        fields: blockFields(block),
        identity: blockFields(provider.resource_identity_schemas?.[prefix + type]),
      })),
    );
    const functions = Object.entries(provider.functions ?? {}).map(([entry, spec]) => ({
      token: `provider::${name}::${entry}`,
      fields: [spec.parameters ?? [], spec.variadic_parameter ?? []]
        .flat()
        .flatMap((parameter) => field(parameter.name, typeFields(parameter.type))),
      result: typeFields(spec.return_type),
    }));
    const fields = blockFields(provider.provider?.block);
    return [{ token: `provider.${name}`, fields }, ...blocks, ...functions];
  });
}

function field(name: string, children: string[]): string[] {
  return [name, ...children.map((child) => `${name}.${child}`)];
}

function blockFields({ attributes = {}, block_types = {} }: TerraformBlock = {}): string[] {
  return [
    ...Object.entries(attributes).flatMap(([name, { type, nested_type }]) =>
      field(name, nested_type ? blockFields(nested_type) : typeFields(type)),
    ),
    ...Object.entries(block_types).flatMap(([name, { block }]) => field(name, blockFields(block))),
  ];
}

function typeFields(type: unknown): string[] {
  if (!Array.isArray(type)) return [];
  const [kind, content] = type as [string, object];
  if (kind !== 'object') return typeFields(content);
  return Object.entries(content).flatMap(([name, member]) => field(name, typeFields(member)));
}

interface OpenApiSchema {
  properties?: Record<string, OpenApiSchema>;
  items?: OpenApiSchema;
  additionalProperties?: OpenApiSchema | boolean;
}

interface Validation {
  openAPIV3Schema?: OpenApiSchema;
}

interface KubernetesObject {
  kind?: string;
  items?: KubernetesObject[];
  spec: {
    group: string;
    names: { kind: string };
    claimNames?: { kind: string };
    version?: string;
    versions?: { name: string; schema?: Validation }[];
    validation?: Validation;
  };
}

export function kubernetesSymbols(file: string): RawSymbol[] {
  const documents = loadAll(readFileSync(file, 'utf8')) as (KubernetesObject | null)[];
  return documents
    .flatMap((document) => document?.items ?? document ?? [])
    .filter(({ kind }) => /^(?:Custom|Composite)ResourceDefinition$/.test(kind ?? ''))
    .flatMap(({ spec }) => {
      const versions = spec.versions ?? [{ name: spec.version ?? '' }];
      return [spec.names, spec.claimNames ?? []].flat().flatMap(({ kind }) =>
        versions.map(({ name, schema = spec.validation }) => ({
          token: `${spec.group}/${name}/${kind}`,
          fields: schemaFields(schema?.openAPIV3Schema),
        })),
      );
    });
}

function schemaFields(schema: OpenApiSchema | boolean | undefined): string[] {
  if (typeof schema !== 'object') return [];
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([name, child]) =>
      field(name, schemaFields(child)),
    ),
    ...schemaFields(schema.items),
    ...schemaFields(schema.additionalProperties),
  ];
}
