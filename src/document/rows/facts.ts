import { dump } from 'js-yaml';
import type { Side } from '../../languages/spelling.ts';
import { leavesOf, namedTypesIn, propertiesOfType } from '../../model/lookup.ts';
import type { JsonValue, Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { NamedType, TypeRef, UnionRef } from '../../model/types.ts';
import { maxInlineEnumMembers } from '../../routes/page-weight.ts';
import type { ReleaseContext } from '../release-context.ts';
import { code, codes, type Fact, fact, ofKind, type Span, type Words } from '../text.ts';
import { constraintFacts } from './constraint-facts.ts';

export function factsOf(context: ReleaseContext, property: Property, side: Side): Fact[] {
  const shown = (value?: JsonValue, exact?: string) =>
    value !== undefined && code(exact ?? JSON.stringify(value));
  const expression = property.defaultExpression;
  const facts = [
    ...ofKind('constant', fact('Always', shown(property.constant))),
    ...ofKind('default', fact('Default', shown(property.default, property.exact?.default))).map(
      (each) => ({ ...each, listing: listingOf(property) }),
    ),
    ...ofKind('default', fact('Default', expression !== undefined && code(expression))),
    ...fact('Environment', ...codes(property.environment)),
    ...ofKind('values', enumFacts(context.release, property.type)),
    ...typeFacts(context, property.type, side),
    ...fact('Example', shown(property.example, property.exact?.example)),
  ];
  // What the schema says wins.
  const { stated = {} } = property.known ?? {};
  const lacks = (kind: Fact['kind']) =>
    !facts.some((own) => own.kind === kind || own.kind === 'constant');
  const values = stated.values?.map((value) => JSON.stringify(value));
  const documented = [
    ...ofKind('default', fact('Default (from the docs)', shown(stated.default))),
    ...ofKind('values', fact('Allowed values (from the docs)', ...codes(values))),
  ];
  return [...facts, ...documented.filter(({ kind }) => lacks(kind))];
}

/** A longer list or object is hard to read as one line of JSON, as is any text with line breaks. */
const longestInline = 72;

function listingOf({ default: value, exact }: Property): string | undefined {
  const isLong =
    typeof value === 'string'
      ? value.trim().includes('\n')
      : JSON.stringify(value ?? null).length > longestInline;
  if (!isLong || exact?.default) return undefined;
  return dump(value, { lineWidth: -1, noRefs: true }).trimEnd();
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
function typeFacts(context: ReleaseContext, type: TypeRef, side: Side): Fact[] {
  const own = constraintFacts(type.constraints);
  if (type.kind === 'union' && type.discriminator) {
    const name = tagWords(context, type, side, (spelled) => spelled);
    return [...own, ...ofKind('choice', fact('Told apart by', code(name)))];
  }
  if (!('element' in type)) return own;
  const held = type.kind === 'array' ? 'Item' : 'Value';
  const inner = typeFacts(context, type.element, side).map((each) =>
    // These can only be about the items.
    each.kind === 'values' || each.kind === 'choice'
      ? each
      : { ...each, label: `${held} ${each.label.toLowerCase()}` },
  );
  return [...own, ...inner];
}

/** The settings, such as `kind: "WebHook"`, that choose one member of a union. */
export function selectorsOf(
  context: ReleaseContext,
  type: TypeRef,
  member: NamedType,
  side: Side,
): Words[] {
  if ('element' in type) return selectorsOf(context, type.element, member, side);
  if (type.kind !== 'union' || !type.discriminator) return [];
  return type.discriminator.mapping
    .filter(({ token }) => token === member.token)
    .map(({ value }) =>
      tagWords(context, type, side, (name) => `${name}: ${JSON.stringify(value)}`),
    );
}

/** Words around the property that tells a union's members apart, as the first to declare it has it. */
function tagWords(
  context: ReleaseContext,
  union: UnionRef,
  side: Side,
  write: (name: string) => string,
): Words {
  const name = union.discriminator?.property ?? '';
  for (const owner of namedTypesIn(context.release, union)) {
    const tag = propertiesOfType(owner).find((property) => property.name === name);
    if (tag) return context.spell((spelling) => write(spelling.propertyName(tag, { owner, side })));
  }
  return write(name);
}
