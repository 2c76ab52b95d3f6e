import { hasSdks } from '../ecosystems/index.ts';
import { authoredText } from '../model/annotation.ts';
import { namedTypesIn } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { EnumMember, NamedType, TypeRef } from '../model/types.ts';

/** An estimate of HTML. */
export interface Weight {
  bytes: number;
  elements: number;
}

/** The budgets keep a page below 1 MB and 20,000 elements, with room left for its examples. */
export const treeBudget: Weight = { bytes: 600_000, elements: 17_500 };
/** Smaller, because a tree fetches these pages for the branches that it has no room for. */
export const typesPageBudget: Weight = { ...treeBudget, bytes: 400_000 };

/** What is left of a page's budget. */
export class Room {
  readonly #left: Weight;

  /** The page takes what it begins with, however heavy that is. */
  constructor(budget: Weight, first: Weight) {
    this.#left = { bytes: budget.bytes - first.bytes, elements: budget.elements - first.elements };
  }

  /** Whether there was room for it. */
  take({ bytes, elements }: Weight): boolean {
    if (bytes > this.#left.bytes || elements > this.#left.elements) return false;
    this.#left.bytes -= bytes;
    this.#left.elements -= elements;
    return true;
  }
}

export function total(weights: Weight[]): Weight {
  const sum = { bytes: 0, elements: 0 };
  for (const weight of weights) add(sum, weight);
  return sum;
}

/** Named types can chain without end, and browsers stop nesting elements at 512. */
export const maxTreeDepth = 32;

/** A longer list of allowed values is only on the enum's own page. */
export const maxInlineEnumMembers = 24;

/** A core type of Kubernetes with more rows, at any depth, is not written out in a kind's page. */
export const maxCoreTypeRows = 12;

const rowMarkup: Weight = { bytes: 330, elements: 7 };
/** Such a row holds six spellings. */
const recasedRowMarkup: Weight = { bytes: 950, elements: 16 };
const memberMarkup: Weight = { bytes: 400, elements: 10 };
const inlineMemberMarkup: Weight = { ...memberMarkup, elements: 1 };
const factMarkup: Weight = { bytes: 80, elements: 4 };
const branchElements = 3;
const outlineElements = 2;
const recasedOutlineElements = 5;
const useMarkup: Weight = { bytes: 300, elements: 5 };
/** A link to an earlier row, in each spelling. */
export const repeatWeight: Weight = { bytes: 250, elements: 4 };

export function propertyWeight(release: Release, property: Property): Weight {
  const weight = withText(hasSdks(release) ? recasedRowMarkup : rowMarkup, property);
  const facts = addConstraints(weight, property.type) + factsOf(property);
  // Facts stand in a list of their own.
  if (facts > 0) weight.elements += 1 + facts * factMarkup.elements;
  weight.elements += property.known?.stated?.values?.length ?? 0;
  // Most flags are shown as a badge.
  for (const value of Object.values(property)) if (value === true) weight.elements++;
  weight.bytes += JSON.stringify(property.default ?? '').length;
  for (const type of namedTypesIn(release, property.type)) {
    if (type.kind === 'enum') {
      add(weight, inlineMemberMarkup, Math.min(type.members.length, maxInlineEnumMembers));
      continue;
    }
    weight.elements += branchElements;
    if (!property.description) addText(weight, authoredText(type.description));
  }
  return weight;
}

/** The page's outline lists such a row too. */
export function topRowWeight(release: Release, property: Property): Weight {
  const weight = propertyWeight(release, property);
  weight.elements += hasSdks(release) ? recasedOutlineElements : outlineElements;
  return weight;
}

export function typeWeight(release: Release, type: NamedType, uses: number): Weight {
  const rows =
    type.kind === 'object'
      ? type.properties.map((property) => propertyWeight(release, property))
      : type.members.map(memberWeight);
  const heading = withText(recasedRowMarkup, type);
  add(heading, useMarkup, uses);
  return total([heading, ...rows]);
}

export function memberWeight(member: EnumMember): Weight {
  return withText(memberMarkup, member);
}

function add(weight: Weight, { bytes, elements }: Weight, times = 1): void {
  weight.bytes += times * bytes;
  weight.elements += times * elements;
}

function withText(markup: Weight, described: Pick<EnumMember, 'description' | 'deprecation'>) {
  const weight = { ...markup };
  addText(weight, authoredText(described.description));
  addText(weight, described.deprecation);
  return weight;
}

/** Highlighting makes an element of about each word in these. */
const listings = /(```|~~~)[^]*?\1/g;
/** Code, links, emphasis, paragraphs, items and cells. */
const marks = /`[^`\n]+`|\]\(|:\/\/|\*\*\w|\n *(?:\n|[-*+] |\d+\. )|\|/g;

function addText(weight: Weight, text: string | undefined): void {
  if (!text) return;
  weight.bytes += text.length;
  weight.elements += 2 + (text.match(marks)?.length ?? 0);
  weight.elements += text.match(listings)?.join().match(/\w+/g)?.length ?? 0;
}

function factsOf(property: Property): number {
  const { constant, example, defaultExpression, environment, known } = property;
  const own = [property.default, constant, example, defaultExpression, environment];
  return [...own, known?.stated?.default, known?.stated?.values].filter((it) => it !== undefined)
    .length;
}

/** Gives the number of facts that they make. */
function addConstraints(weight: Weight, type: TypeRef): number {
  const { constraints } = type;
  const below = 'element' in type ? addConstraints(weight, type.element) : 0;
  if (!constraints) return below;
  const keywords = Object.keys(constraints).length;
  const { values = [], rules = [], checks = [] } = constraints;
  weight.bytes += keywords * factMarkup.bytes + 2 * JSON.stringify(constraints).length;
  weight.elements += values.length;
  return below + keywords + rules.length + checks.length;
}
