import { leavesOf, namedTypesIn } from '../model/lookup.ts';
import type { JsonValue, Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { TypeRef, UnionRef } from '../model/types.ts';
import { maxInlineEnumMembers } from '../routes/page-weight.ts';

/** A line below a property's description. Values are shown as code, the note as text. */
export interface Fact {
  label: string;
  values: string[];
  note?: string;
}

export function factsOf(release: Release, property: Property): Fact[] {
  const discriminator = unionIn(property.type)?.discriminator;
  const facts: Fact[] = [
    { label: 'Always', values: literals(property.constant) },
    { label: 'Default', values: literals(property.default) },
    { label: 'Environment', values: property.environment ?? [] },
    allowedValues(release, property.type),
    { label: 'Told apart by', values: discriminator ? [discriminator.property] : [] },
  ];
  return facts.filter((fact) => fact.values.length > 0);
}

export function literal(value: JsonValue): string {
  return JSON.stringify(value);
}

function literals(value: JsonValue | undefined): string[] {
  return value === undefined ? [] : [literal(value)];
}

function allowedValues(release: Release, type: TypeRef): Fact {
  const enums = namedTypesIn(release, type).filter((named) => named.kind === 'enum');
  const values = enums.flatMap(({ members }) => members.map((member) => literal(member.value)));
  const isOpen = leavesOf(type).some((leaf) => leaf.kind === 'primitive');
  const leftOut = values.length - maxInlineEnumMembers;
  return {
    label: isOpen ? 'Known values' : 'Allowed values',
    values: values.slice(0, maxInlineEnumMembers),
    note: leftOut > 0 ? `and ${leftOut} more on the type’s page` : undefined,
  };
}

function unionIn(type: TypeRef): UnionRef | undefined {
  if (type.kind === 'array' || type.kind === 'map') return unionIn(type.element);
  return type.kind === 'union' ? type : undefined;
}
