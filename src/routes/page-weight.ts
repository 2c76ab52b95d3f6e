import { hasSdks } from '../ecosystems/index.ts';
import { authoredText } from '../model/annotation.ts';
import { namedTypesIn } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { EnumMember, NamedType, TypeRef } from '../model/types.ts';

/**
 * Weights estimate bytes of HTML. The budgets keep a page below 1 MB and 20,000 elements, with
 * room left for its examples.
 */
export const treeBudget = 600_000;
/** Smaller, because a tree fetches these pages for the branches that it has no room for. */
export const typesPageBudget = 400_000;

/** Rows without text weigh little, but still have a dozen elements each. */
export const maxTopRows = 1200;

/** Named types can chain without end, and browsers stop nesting elements at 512. */
export const maxTreeDepth = 32;

/** A longer list of allowed values is only on the enum's own page. */
export const maxInlineEnumMembers = 24;

/** A core type of Kubernetes with more rows, at any depth, is not written out in a kind's page. */
export const maxCoreTypeRows = 12;

const rowMarkup = 330;
/** Such a row holds six spellings. */
const recasedRowMarkup = 950;
const factMarkup = 80;
const memberMarkup = 400;
const useMarkup = 300;
/** A link to an earlier row, in each spelling. */
export const repeatWeight = 250;

export function propertyWeight(release: Release, property: Property): number {
  const members = namedTypesIn(release, property.type).reduce(
    (sum, type) =>
      sum + (type.kind === 'enum' ? Math.min(type.members.length, maxInlineEnumMembers) : 0),
    0,
  );
  return (
    (hasSdks(release) ? recasedRowMarkup : rowMarkup) +
    textWeight(property) +
    members * memberMarkup +
    constraintWeight(property.type) +
    JSON.stringify(property.default ?? '').length
  );
}

export function typeWeight(release: Release, type: NamedType, uses: number): number {
  const rows =
    type.kind === 'object'
      ? type.properties.map((property) => propertyWeight(release, property))
      : type.members.map(memberWeight);
  return rows.reduce(
    (sum, row) => sum + row,
    recasedRowMarkup + textWeight(type) + uses * useMarkup,
  );
}

export function memberWeight(member: EnumMember): number {
  return memberMarkup + textWeight(member);
}

function textWeight(text: Pick<EnumMember, 'description' | 'deprecation'>): number {
  return authoredText(text.description).length + (text.deprecation?.length ?? 0);
}

function constraintWeight(type: TypeRef): number {
  const { constraints } = type;
  const own =
    constraints &&
    Object.keys(constraints).length * factMarkup + 2 * JSON.stringify(constraints).length;
  return (own ?? 0) + ('element' in type ? constraintWeight(type.element) : 0);
}
