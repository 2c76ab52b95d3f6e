// What the API server accepts as any object's `metadata`, of which the pages show only a part.
import { nameForms } from '../../model/kubernetes.ts';
import type { Schema } from './keywords.ts';

const orNull = (type: string, more?: Schema): Schema => ({ type: [type, 'null'], ...more });
const each = (names: string, schema: Schema) =>
  names.split(' ').map((name) => [name, schema] as const);

const fields = Object.fromEntries([
  ...each('name generateName namespace selfLink uid resourceVersion', orNull('string')),
  ...each('creationTimestamp deletionTimestamp', orNull('string')),
  ...each('generation deletionGracePeriodSeconds', orNull('integer')),
  ...each('labels annotations', orNull('object', { additionalProperties: orNull('string') })),
  ...each('finalizers', orNull('array', { items: { type: 'string' } })),
  ...each('ownerReferences managedFields', orNull('array', { items: { type: 'object' } })),
]);

const { label, subdomain, word } = nameForms;

const qualifiedName = (prefix: string): Schema => ({
  pattern: `^(?:${prefix}/)?${word}$`,
  not: { pattern: '^[^/]{254,}/' },
});

/** What holds for every object. Only an annotation's prefix may have capitals. */
export const keyRules: Schema = {
  properties: {
    labels: {
      propertyNames: qualifiedName(subdomain),
      additionalProperties: { pattern: `^(?:${word})?$` },
    },
    annotations: { propertyNames: qualifiedName(subdomain.replaceAll('a-z', 'A-Za-z')) },
    finalizers: { items: qualifiedName(subdomain) },
  },
};

/** Only for a kind with namespaces: the server drops the namespace of any other. */
export const namespaceRules: Schema = {
  properties: { namespace: { maxLength: 63, pattern: `^(?:${label})?$` } },
};

/** What an object that is embedded in another may have without declaring it. */
export const envelope = {
  apiVersion: { type: 'string' },
  kind: { type: 'string' },
  metadata: orNull('object', {
    properties: fields,
    additionalProperties: false,
    allOf: [keyRules],
  }),
};

/** Adds the standard fields to those that a schema declares for `metadata`. */
export function withStandardFields(declared: Schema): Schema {
  const properties = { ...fields, ...(declared.properties as Schema | undefined) };
  return withRules({ ...declared, properties, additionalProperties: false }, keyRules);
}

export function withRules(schema: Schema, ...rules: Schema[]): Schema {
  return { ...schema, allOf: [...((schema.allOf ?? []) as Schema[]), ...rules] };
}

const isSet = (name: string, pattern: string): Schema => ({
  required: [name],
  properties: { [name]: { type: 'string', pattern } },
});

/** A custom resource has a name, or has one made up from `generateName`. */
export const nameRules: Schema = {
  anyOf: [isSet('name', '.'), isSet('generateName', `^${subdomain}-*$`)],
  properties: {
    name: { maxLength: 253, pattern: `^(?:${subdomain})?$` },
    generateName: { maxLength: 253, pattern: `^(?:${nameForms.prefix})?$` },
  },
};
