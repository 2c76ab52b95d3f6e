import { memoize } from '../../../model/maps.ts';
import { leavesOf } from '../../../model/lookup.ts';
import type { Property } from '../../../model/property.ts';
import { isAny, type ObjectType, type TypeRef } from '../../../model/types.ts';
import { coreShapes } from './core-shapes.ts';

interface Field {
  form: string;
  isRequired: boolean;
  isAlwaysThere: boolean;
  /** The token of its type, where the table names that. */
  holds?: string;
}

const shapes = Object.entries(coreShapes).flatMap(([home, types]) =>
  Object.entries(types).map(([name, fields]) => ({
    token: `${home}.${name}`,
    fields: new Map(fields.split(/\s+/).map((field) => parseField(field, home))),
  })),
);

const alwaysThere = memoize((fields: Map<string, Field>) =>
  [...fields].filter(([, it]) => it.isAlwaysThere).map(([name]) => name),
);

const tokens = new Set(shapes.map(({ token }) => token));

/** A later Kubernetes may have added one field in this many. */
const fieldsPerUnknown = 8;

function parseField(text: string, home: string): [string, Field] {
  const [name = '', inner] = text.match(/\w+/g) ?? [];
  const field = {
    form: text.replace(/[\w!?]/g, ''),
    isRequired: text.endsWith('!'),
    isAlwaysThere: !text.endsWith('?'),
    holds: inner && `${home}.${inner}`,
  };
  return [name, field];
}

/** Sets `coreType` where an object has the shape of one. The objects in it must have had their turn. */
export function markCoreType(type: ObjectType, types: Map<string, ObjectType>): void {
  const { properties } = type;
  const objectIn = ({ type }: Property) =>
    leavesOf(type).flatMap((leaf) =>
      leaf.kind === 'named' ? (types.get(leaf.token) ?? []) : [],
    )[0];
  const isMet = (property: Property, { form, isRequired, holds }: Field) =>
    formOf(property.type) === form &&
    (!isRequired || property.required || property.requiredWithDefault) &&
    // Many objects have `metadata` and `spec`, so what they hold decides.
    (!holds || !tokens.has(holds) || objectIn(property)?.coreType === holds);

  const names = new Set(properties.map(({ name }) => name));
  const [best] = shapes
    .filter(({ fields }) => alwaysThere(fields).every((name) => names.has(name)))
    .filter(({ fields }) =>
      properties.every((property) => {
        const field = fields.get(property.name);
        // Kubernetes adds no required fields.
        return field ? isMet(property, field) : !property.required;
      }),
    )
    .map((shape) => ({
      ...shape,
      unknown: [...names].filter((it) => !shape.fields.has(it)).length,
    }))
    .filter(({ unknown }) => unknown * fieldsPerUnknown <= names.size)
    .sort((a, b) => a.unknown - b.unknown);
  if (!best) return;

  type.coreType = best.token;
  for (const property of properties) {
    const [inner, holds] = [objectIn(property), best.fields.get(property.name)?.holds];
    if (inner && holds) inner.coreType = holds;
  }
}

function formOf(type: TypeRef): string {
  if (type.kind === 'array') return '[]';
  if (type.kind !== 'map') return type.kind === 'named' ? '{}' : '';
  // An object whose fields the CRD leaves out reads as a map of anything.
  return isAny(type.element) ? '{}' : '<>';
}

/** By the endings of the names that charts give them. */
const typesInCharts = {
  resources: ['ResourceRequirements'],
  securitycontext: ['SecurityContext', 'PodSecurityContext'],
  affinity: ['Affinity'],
  probe: ['Probe'],
};

/** A chart lists only some fields, so the name must fit, and all fields must fit just one type. */
export function coreTypeOfValues(name: string, properties: Property[]): string | undefined {
  const [, names = []] =
    Object.entries(typesInCharts).find(([ending]) => name.toLowerCase().endsWith(ending)) ?? [];
  const [only, ...others] = shapes.filter(
    ({ token, fields }) =>
      names.some((it) => token.endsWith(`.${it}`)) && properties.every((it) => fields.has(it.name)),
  );
  return properties.length > 0 && others.length === 0 ? only?.token : undefined;
}
