import { leavesOf, namedTypesIn } from '../../model/lookup.ts';
import type { JsonValue, Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { NamedType, TypeRef } from '../../model/types.ts';
import { maxInlineEnumMembers } from '../../routes/page-weight.ts';
import { code, codes, type Fact, fact, type Span } from '../text.ts';
import { constraintFacts } from './constraint-facts.ts';

export function factsOf(release: Release, property: Property): Fact[] {
  const shown = (value?: JsonValue) => value !== undefined && code(JSON.stringify(value));
  return [
    ...fact('Always', shown(property.constant)),
    ...fact('Default', shown(property.default)),
    ...fact('Environment', ...codes(property.environment)),
    ...enumFacts(release, property.type),
    ...typeFacts(property.type),
    ...fact('Example', shown(property.example)),
  ];
}

function enumFacts(release: Release, type: TypeRef): Fact[] {
  const enums = namedTypesIn(release, type).filter((named) => named.kind === 'enum');
  const values = enums
    .flatMap(({ members }) => members)
    .sort((a, b) => Number(a.deprecation !== undefined) - Number(b.deprecation !== undefined))
    .map(({ value, deprecation }): Span => ({
      ...code(JSON.stringify(value)),
      look: deprecation === undefined ? undefined : 'deprecated',
    }));
  const isOpen = leavesOf(type).some((leaf) => leaf.kind === 'primitive');
  const leftOut = values.length - maxInlineEnumMembers;
  return fact(
    isOpen ? 'Known values' : 'Allowed values',
    ...values.slice(0, maxInlineEnumMembers),
    leftOut > 0 && `and ${leftOut} more on the type’s page`,
  );
}

/** Those of the value itself, then those of what it holds. */
function typeFacts(type: TypeRef): Fact[] {
  const own = constraintFacts(type.constraints);
  if (type.kind === 'union' && type.discriminator) {
    return [...own, ...fact('Told apart by', code(type.discriminator.property))];
  }
  if (!('element' in type)) return own;
  const held = type.kind === 'array' ? 'Item' : 'Value';
  const inner = typeFacts(type.element).map(({ label, ...rest }) => ({
    label: keepsLabel.has(label) ? label : `${held} ${label.toLowerCase()}`,
    ...rest,
  }));
  return [...own, ...inner];
}

/** These can only be about the items. */
const keepsLabel = new Set([
  'Allowed values',
  'Told apart by',
  'Exactly one of',
  'At least one of',
  'Never',
]);

/** The settings, such as `kind: "WebHook"`, that choose one member of a union. */
export function selectorOf(type: TypeRef, member: NamedType): string[] {
  if ('element' in type) return selectorOf(type.element, member);
  if (type.kind !== 'union' || !type.discriminator) return [];
  const { property, mapping } = type.discriminator;
  return mapping.flatMap(({ value, token }) =>
    token === member.token ? `${property}: ${JSON.stringify(value)}` : [],
  );
}
