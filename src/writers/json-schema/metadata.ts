// What the API server accepts as any object's `metadata`, of which the pages show only a part.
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

/** What an object that is embedded in another may have without declaring it. */
export const envelope = {
  apiVersion: { type: 'string' },
  kind: { type: 'string' },
  metadata: orNull('object', { properties: fields, additionalProperties: false }),
};

/** Adds the standard fields to those that a schema declares for `metadata`. */
export function withStandardFields(declared: Schema): Schema {
  const properties = { ...fields, ...(declared.properties as Schema | undefined) };
  return { ...declared, properties, additionalProperties: false };
}

const label = '[a-z0-9](?:[-a-z0-9]*[a-z0-9])?';

/** A custom resource has a name, or has one made up from `generateName`. */
export const nameRules: Schema = {
  anyOf: [{ required: ['name'] }, { required: ['generateName'] }],
  properties: { name: { maxLength: 253, pattern: `^${label}(?:\\.${label})*$` } },
};
