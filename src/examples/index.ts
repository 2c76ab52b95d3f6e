import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ObjectType, TypeRef } from '../model/types.ts';
import type { Example, ExampleSize, Value } from './example.ts';
import { grow } from './grow.ts';
import { isRequired } from './inputs.ts';
import type { Slot } from './slot.ts';
import { declareSecrets } from './secrets.ts';
import { childrenOf } from './tree.ts';
import { objectOf } from './values.ts';

export { exampleBounds } from './bounds.ts';

/** Chooses the values of a symbol's example. The same arguments give the same values. */
export function exampleOf(release: Release, symbol: ApiSymbol, size: ExampleSize): Example {
  const { token, name, module, inputs } = symbol;
  // No type has an empty token, whereas one may share the symbol's.
  const objectType: ObjectType = { kind: 'object', token: '', name, module, properties: inputs };
  const constraints = symbol.kind === 'function' ? undefined : symbol.constraints;
  const type: TypeRef = { kind: 'named', token, constraints };
  const property: Property = { name, type, required: true };
  const slot: Slot = {
    draft: { release, work: 0, trials: 0 },
    property,
    parent: '',
    within: [],
    ordinal: 0,
    isSecret: false,
    isOptional: false,
  };
  const root = objectOf(objectType, { type }, slot);
  const isCut = (size === 'full' && grow(root, slot)) || lacksRequired(root);
  sortFields(root);
  const { fields } = root;
  return { symbol, name: 'example', fields, secrets: declareSecrets(fields), isCut };
}

function lacksRequired(value: Value): boolean {
  if (value.kind === 'object') {
    const { objectType, fields } = value;
    const required = objectType.properties.filter((property) => isRequired(objectType, property));
    if (required.length > fields.length) return true;
  }
  return childrenOf(value).some(lacksRequired);
}

/** Fields are chosen in order of need, and shown in the order of the schema. */
function sortFields(value: Value): void {
  childrenOf(value).forEach(sortFields);
  if (value.kind !== 'object') return;
  const fields = new Map(value.fields.map((field) => [field.property, field]));
  value.fields = value.objectType.properties.flatMap((property) => fields.get(property) ?? []);
}
