import { slug } from 'github-slugger';
import type { PropertySite } from '../../languages/spelling.ts';
import { howKnown } from '../../model/knowledge.ts';
import { resultDescription } from '../../model/results.ts';
import { objectTypesIn } from '../../model/lookup.ts';
import { groupBy, lazy } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { Method } from '../../model/symbol.ts';
import { countOf } from '../../model/text.ts';
import type { EnumMember, EnumType } from '../../model/types.ts';
import { Claims, withAnchor } from '../../routes/names.ts';
import type { ListName } from '../../routes/page-anchors.ts';
import { createChildNodes, flattenTrees, type PropertyNode } from '../../routes/property-tree.ts';
import type { Block, Branch, Row } from '../blocks.ts';
import { note, subheading } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { fact } from '../text.ts';
import { selectorsOf } from './facts.ts';
import { deprecationBadges, headOf } from './head.ts';
import { milestonesOfProperty } from './milestones.ts';

/** One of a page's lists of properties, or one of a method's. */
export function listBlocks(page: PageContext, list: ListName, method?: Method): Block[] {
  const { context, whole, anchors } = page;
  const all = anchors.list(list, method);
  const members = [...all.nodes, ...all.repeats].map(({ property }) => property);
  if (members.length === 0) {
    const symbol = whole.kind === 'symbol' ? whole.symbol : undefined;
    const isFromDocs = howKnown('properties', context.release, symbol) === 'docs';
    return [note('empty', isFromDocs ? 'None were found in the docs.' : 'None.')];
  }
  const nodes = all.nodes.filter(({ property }) => page.holds(property));
  const repeats = all.repeats.filter(({ property }) => page.holds(property));
  const owner = method ?? (whole.kind === 'symbol' ? whole.symbol : 'configuration');
  const site: PropertySite = {
    owner,
    side: list === 'outputs' ? 'output' : 'input',
    state: list === 'state',
  };

  const blocks = otherParts(page, members);
  blocks.push(...sectionBlocks(page, nodes, site));
  if (repeats.length === 0) return blocks;

  const group = (label: string, isIn: (property: Property) => boolean = () => true) =>
    fact(
      label,
      ...repeats
        .filter(({ property }) => isIn(property))
        .map(({ property, anchor }) => ({
          text: context.spell((spelling) => spelling.propertyName(property, site)),
          href: withAnchor('', anchor),
        })),
    );
  if (list !== 'outputs') return [...blocks, { kind: 'repeats', groups: group('Filters') }];
  const { repeatGroups } = page.ecosystem.pages;
  const groups = repeatGroups.flatMap(({ label, holds }) => group(label, holds));
  const intro = 'These come back too, as described above.';
  return [...blocks, { kind: 'repeats', intro, groups }];
}

/** Rows under the headings of their sections. Those in none come first. */
function sectionBlocks(page: PageContext, nodes: PropertyNode[], site: PropertySite): Block[] {
  const sections = groupBy(nodes, ({ property: { section } }) => (section ? slug(section) : ''));
  return [...sections]
    .sort(([left], [right]) => Number(left !== '') - Number(right !== ''))
    .flatMap(([name, members]): Block[] => {
      const rows: Block = { kind: 'rows', rows: rowsOf(page, members, site), isTree: true };
      const title = members[0].property.section;
      return name && title ? [{ ...subheading(3, title), anchor: `${name}:rows` }, rows] : [rows];
    });
}

export function rowsOf(page: PageContext, nodes: PropertyNode[], site: PropertySite): Row[] {
  const { release } = page.context;
  return nodes.map((node) => {
    const { property, anchor } = node;
    return {
      anchor,
      member: property,
      head: lazy(() => headOf(page.context, property, site)),
      milestones: milestonesOfProperty(page, property, site),
      deprecation: page.describe(property.deprecation),
      isBoilerplate: page.ecosystem.pages.boilerplate.includes(anchor),
      description: page.describe(
        property.description || typeDescription(release, property),
        property,
      ),
      example: () => page.examples?.setting(anchor),
      branches: branchesOf(page, node, site),
    };
  });
}

/** Many schemas describe an object where they define its type, and not where they use it. */
function typeDescription(release: Release, { type }: Property): string | undefined {
  const [only, ...others] = objectTypesIn(release, type);
  return others.length === 0 ? only?.description : undefined;
}

function branchesOf(page: PageContext, node: PropertyNode, site: PropertySite): Branch[] {
  const { context } = page;
  const { release } = context;
  return node.branches.map(({ type, nodes, folded }) => {
    const selectors = selectorsOf(context, node.property.type, type, site.side);
    const needsName = node.branches.length > 1 && selectors.length === 0;
    const children = () =>
      nodes ??
      folded ??
      createChildNodes(release, type.properties, node.anchor, Claims.ofAnchors());
    return {
      type,
      size: countOf(type.properties.length, 'property', 'properties'),
      labels: needsName
        ? [context.spell((spelling) => spelling.typeName(type, site.side))]
        : selectors,
      isSelected: selectors.length > 0,
      isOpen: nodes !== undefined && startsOpen(page, node),
      elsewhere: nodes ? undefined : context.href(type),
      foldedAnchors:
        folded && (() => flattenTrees(folded, { withFolded: true }).map((it) => it.anchor)),
      rows: lazy(() => rowsOf(page, children(), { ...site, owner: type })),
    };
  });
}

/** All that a call gives is below its result. */
function startsOpen(page: PageContext, { anchor, property }: PropertyNode): boolean {
  return (
    page.ecosystem.pages.openRows.includes(anchor) || property.description === resultDescription
  );
}

export function enumRowsOf(page: PageContext, type: EnumType, members: EnumMember[]): Row[] {
  const { context, anchors } = page;
  return members.map((member) => ({
    anchor: anchors.of(member) ?? '',
    member,
    head: lazy(() => ({
      name: context.spell((spelling) => spelling.enumMemberName(type, member)),
      type: [{ languages: context.languages, value: [{ text: JSON.stringify(member.value) }] }],
      badges: deprecationBadges(member),
      facts: [],
    })),
    milestones: [],
    deprecation: page.describe(member.deprecation),
    description: page.describe(member.description),
    branches: [],
  }));
}

/** Links to the other parts of the page that hold some of a list. Browser scripts follow them. */
export function otherParts(page: PageContext, members: (Property | EnumMember)[]): Block[] {
  const elsewhere = members.filter((member) => !page.holds(member));
  const parts = groupBy(elsewhere, (member) => page.hrefOfPartWith(member));
  const links = [...parts].map(([href, held]) => {
    const ends = [...held.slice(0, 1), ...held.slice(1).slice(-1)];
    const names = ends.map((member) => ('type' in member ? member.name : String(member.value)));
    return { text: names.join(' to '), href };
  });
  if (links.length === 0) return [];
  const listed = links.flatMap((link, at) => (at > 0 ? [', ', link] : [link]));
  return [note('parts', 'This list is too long for one page. See also ', ...listed, '.')];
}
