import { hasSdks } from '../ecosystems/index.ts';
import { authoredText } from '../model/annotation.ts';
import { namedTypesIn } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { EnumMember, NamedType, TypeRef } from '../model/types.ts';

/**
 * Weights estimate bytes of HTML, and count more for a row of many small elements. The budgets keep
 * a page below 1 MB and 20,000 elements, with room left for its examples.
 */
export const treeBudget = 600_000;
/** Smaller, because a tree fetches these pages for the branches that it has no room for. */
export const typesPageBudget = 400_000;

/** The least that an element weighs, so a tree has at most about 16,700. */
const elementWeight = 36;

/** Named types can chain without end, and browsers stop nesting elements at 512. */
export const maxTreeDepth = 32;

/** A longer list of allowed values is only on the enum's own page. */
export const maxInlineEnumMembers = 24;

/** A core type of Kubernetes with more rows, at any depth, is not written out in a kind's page. */
export const maxCoreTypeRows = 12;

interface Size {
  bytes: number;
  elements: number;
}

const rowMarkup: Size = { bytes: 330, elements: 7 };
/** Such a row holds six spellings. */
const recasedRowMarkup: Size = { bytes: 950, elements: 16 };
const memberMarkup: Size = { bytes: 400, elements: 9 };
const factMarkup: Size = { bytes: 80, elements: 5 };
const branchElements = 3;
const useMarkup = 300;
/** A link to an earlier row, in each spelling. */
export const repeatWeight = 250;

export function propertyWeight(release: Release, property: Property): number {
  const size = { ...(hasSdks(release) ? recasedRowMarkup : rowMarkup) };
  addText(size, property);
  addConstraints(size, property.type);
  for (const type of namedTypesIn(release, property.type)) {
    if (type.kind === 'enum') {
      size.bytes += Math.min(type.members.length, maxInlineEnumMembers) * memberMarkup.bytes;
      continue;
    }
    size.elements += branchElements;
    if (!property.description) addText(size, { description: type.description });
  }
  size.bytes += JSON.stringify(property.default ?? '').length;
  const { constant, example, defaultExpression, environment, known } = property;
  const { default: statedDefault, values = [] } = known?.stated ?? {};
  const facts = [
    property.default,
    constant,
    example,
    defaultExpression,
    environment,
    statedDefault,
    values[0],
  ];
  for (const fact of facts) if (fact !== undefined) size.elements += factMarkup.elements;
  size.elements += values.length + Number(property.required);
  return weightOf(size);
}

export function typeWeight(release: Release, type: NamedType, uses: number): number {
  const rows =
    type.kind === 'object'
      ? type.properties.map((property) => propertyWeight(release, property))
      : type.members.map(memberWeight);
  const heading = weightOf(addText({ ...recasedRowMarkup }, type));
  return rows.reduce((sum, row) => sum + row, heading + uses * useMarkup);
}

export function memberWeight(member: EnumMember): number {
  return weightOf(addText({ ...memberMarkup }, member));
}

function weightOf({ bytes, elements }: Size): number {
  return Math.max(bytes, elements * elementWeight);
}

/** Highlighting makes an element of about each word in these. */
const listings = /(```|~~~)[^]*?\1/g;
/** Code, links, emphasis, paragraphs, items and cells. */
const marks = /`[^`\n]+`|\]\(|:\/\/|\*\*\w|\n *(?:\n|[-*+] |\d+\. )|\|/g;

function addText(size: Size, described: Pick<EnumMember, 'description' | 'deprecation'>): Size {
  for (const text of [authoredText(described.description), described.deprecation]) {
    if (!text) continue;
    size.bytes += text.length;
    size.elements += 2 + (text.match(marks)?.length ?? 0);
    size.elements += text.match(listings)?.join().match(/\w+/g)?.length ?? 0;
  }
  return size;
}

function addConstraints(size: Size, type: TypeRef): void {
  const { constraints } = type;
  if (constraints) {
    const facts = Object.keys(constraints).length;
    const { values = [], rules = [], checks = [] } = constraints;
    size.bytes += facts * factMarkup.bytes + 2 * JSON.stringify(constraints).length;
    size.elements += (facts + rules.length + checks.length) * factMarkup.elements + values.length;
  }
  if ('element' in type) addConstraints(size, type.element);
}
