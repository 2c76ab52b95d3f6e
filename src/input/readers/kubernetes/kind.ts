import type { KubernetesKind } from '../../../model/kubernetes.ts';
import type { Property } from '../../../model/property.ts';
import type { Resource } from '../../../model/symbol.ts';
import type { ObjectType, TypeRef } from '../../../model/types.ts';
import { defined } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { readConstraints } from './constraints.ts';
import { mergeSchemas, type RawSchema } from './merge.ts';
import { readProperties, readProse, type Owner } from './schema.ts';

/** One API version of a kind, as its source declares it. */
export interface KindDeclaration {
  name: string;
  kubernetes: KubernetesKind;
  /** Its API version, unless given. */
  module?: string;
  /** The OpenAPI schema of the whole object. */
  schema: Mapping;
  deprecation?: string;
  /** A paragraph to follow the schema's own description. */
  note?: string;
}

export interface KindModel {
  resource: Resource;
  types: ObjectType[];
}

export function readKind(declaration: KindDeclaration, refer?: Owner['refer']): KindModel {
  const { name, kubernetes, schema, deprecation, note } = declaration;
  const apiVersion = [kubernetes.group, kubernetes.version].filter(Boolean).join('/');
  const { module = apiVersion } = declaration;
  const owner: Owner = { token: `${apiVersion}/${name}`, module, types: new Map(), refer };
  const fields = readProperties(withMetadata(schema, kubernetes), [], owner);
  const prose = readProse(schema, name);
  const notices = [deprecation, prose.deprecation].filter((notice) => notice !== undefined);
  const rank = ({ name }: Property) => (name === 'metadata' ? 0 : name === 'spec' ? 1 : 2);
  const resource = defined<Resource>({
    kind: 'resource',
    token: owner.token,
    name,
    module,
    schemaFile: schema.file.path,
    description: [prose.description, note].filter(Boolean).join('\n\n') || undefined,
    deprecation: notices.length > 0 ? [...new Set(notices)].join('\n\n').trim() : undefined,
    inputs: [
      constantField(schema, 'apiVersion', apiVersion, 'The API group and version of this object.'),
      constantField(schema, 'kind', name, 'The kind of this object.'),
      ...fields.filter((field) => field.name !== 'status').sort((a, b) => rank(a) - rank(b)),
    ],
    outputs: fields.filter((field) => field.name === 'status'),
    methods: [],
    aliases: [],
    constraints: readConstraints(withEnvelope(schema)),
    kubernetes: defined(kubernetes),
  });
  return { resource, types: [...owner.types.values()] };
}

function constantField(
  root: Mapping,
  name: string,
  constant: string,
  description: string,
): Property {
  const values = readConstraints(root.mapping('properties').mapping(name))?.values;
  // An enum says more than the constant only where it refuses that, and with it every object.
  const refuses = values && !values.includes(constant);
  const type: TypeRef = {
    kind: 'primitive',
    name: 'string',
    ...(refuses && { constraints: { values } }),
  };
  return { name, type, required: true, constant, description };
}

/** Every object has these fields, whether or not its schema declares them. */
function withEnvelope(schema: Mapping): Mapping {
  const properties = { apiVersion: {}, kind: {}, metadata: {} };
  return schema.withContent(mergeSchemas({ properties }, schema.raw));
}

/** The root's fields without `apiVersion` and `kind`, and with the `metadata` that it implies. */
function withMetadata(schema: Mapping, { scope }: KubernetesKind): Mapping {
  const declared = Object.entries(schema.mapping('properties').raw).filter(
    ([name]) => name !== 'apiVersion' && name !== 'kind',
  );
  const implied = { required: ['metadata'], properties: { metadata: metadataSchema(scope) } };
  return schema.withContent(
    mergeSchemas(implied, { ...schema.raw, properties: Object.fromEntries(declared) }),
  );
}

function metadataSchema(scope: KubernetesKind['scope']): RawSchema {
  const text = (description: string) => ({ type: 'string', description });
  const textMap = (description: string) => ({
    type: 'object',
    additionalProperties: { type: 'string' },
    description,
  });
  return {
    type: 'object',
    description:
      'The name and other [standard metadata](https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/object-meta/) of this object.',
    required: ['name'],
    properties: {
      name: text('The name of this object. It cannot be changed.'),
      ...(scope !== 'Cluster' && { namespace: text('The namespace that holds this object.') }),
      labels: textMap('Keys and values by which selectors find this object.'),
      annotations: textMap('Keys and values that tools attach to this object.'),
    },
  };
}
