import { envelope } from '../model/kubernetes.ts';
import type { JsonValue, Property } from '../model/property.ts';
import type { Example } from './example.ts';
import { dataOf } from './tree.ts';

/** The comment on a manifest that sets nothing of its own although it could, as lines. */
export function notesOn({ symbol, fields, isCut }: Example, marker: '#' | '//'): string[] {
  const isOwn = ({ name, readOnly }: Property) => !envelope.includes(name) && !readOnly;
  const own = fields.filter(({ property }) => isOwn(property));
  const isBare =
    own.length === 0
      ? symbol.inputs.some(isOwn)
      : own.every(
          ({ value }) =>
            value.kind === 'object' &&
            value.fields.length === 0 &&
            value.objectType.properties.length > 0,
        );
  const note = `${marker} No other field is required. The full example shows more.`;
  return isBare && !isCut ? [note] : [];
}

/** Unlike kubectl, Terraform's `kubernetes_manifest` has no current namespace to fall back on. */
export function dataWithNamespace({ symbol, fields }: Example): Record<string, JsonValue> {
  const data = dataOf(fields);
  const { metadata } = data;
  if (symbol.kind === 'function' || symbol.kubernetes?.scope !== 'Namespaced') return data;
  if (!metadata || typeof metadata !== 'object' || Array.isArray(metadata)) return data;
  return { ...data, metadata: { ...metadata, namespace: metadata.namespace ?? 'default' } };
}
