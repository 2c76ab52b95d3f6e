import { indexOf, isAnonymous } from '../../model/lookup.ts';
import { lazy } from '../../model/maps.ts';
import { countOf } from '../../model/text.ts';
import type { TypeUse } from '../../model/type-uses.ts';
import type { NamedType } from '../../model/types.ts';
import type { TypesPage } from '../../routes/page-kinds.ts';
import type { Block } from '../blocks.ts';
import { factsBlocks, note, part } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { contextQuestions, type ReleaseContext } from '../release-context.ts';
import { enumRowsOf, otherParts, rowsOf } from '../rows/index.ts';
import { milestonesOf } from '../rows/milestones.ts';
import { code, type Fact, type Link } from '../text.ts';

/** With more, "Used by" names each symbol or type once, and not its properties. */
const maxListedUses = 1000;

const sharedNote =
  'These types are shared or unused. A type that only one resource or function uses is on a page below that one’s.';

export function typesBlocks(page: PageContext, { parent, types, series }: TypesPage): Block[] {
  return [
    parent.kind === 'module' ? note('intro', sharedNote) : [],
    types.map((type) => typeBlock(page, type)),
    series.length > 1 ? { ...typesIndex(page, series), title: 'All parts' } : [],
  ].flat();
}

export function typesIndex(
  { context, route }: Pick<PageContext, 'context' | 'route'>,
  series: TypesPage[],
): Block<'index'> {
  const entries = series.map((each) => ({
    text: [...new Set([each.types[0]?.name, each.types.at(-1)?.name])].join(' to '),
    href: context.pageHref(each),
    isCurrent: each === route,
    summary: countOf(each.types.length, 'type'),
  }));
  return { kind: 'index', entries };
}

export function typeBlock(page: PageContext, type: NamedType): Block<'member'> {
  const { context, anchors } = page;
  const rows = (): Block => {
    if (type.kind === 'enum') {
      const members = type.members.filter((member) => page.holds(member));
      return { kind: 'rows', rows: enumRowsOf(page, type, members) };
    }
    if (type.properties.length === 0) return note('empty', 'No properties.');
    const site = { owner: type, side: context.sidesOf(type)[0] };
    const nodes = anchors.rowsOf(type).filter(({ property }) => page.holds(property));
    return { kind: 'rows', rows: rowsOf(page, nodes, site) };
  };
  const members = () =>
    type.kind === 'enum' ? type.members : anchors.rowsOf(type).map((row) => row.property);
  const list = () => [...otherParts(page, members()), rows()];
  const { name } = type;
  const anchor = anchors.of(type) ?? '';
  const member = { kind: 'member', depth: 2, name, anchor } as const;
  // An anonymous type only continues a row of its symbol's page, and a later part its first.
  if (isAnonymous(type) || page.route !== page.whole) {
    const blocks = lazy(list);
    return { ...member, heading: name, badges: [], milestones: [], authored: [], blocks };
  }

  const text = page.describe(type.description);
  return {
    ...member,
    heading: context.nameOf(type),
    badges: [{ label: type.kind === 'enum' ? `enum of ${type.base}` : 'object', tone: 'quiet' }],
    milestones: milestonesOf(context, 'type', type.token),
    authored: text ? [{ kind: 'description', text }] : [],
    blocks: lazy(() => [
      part('TypeFacts', () => factsBlocks('type', typeFacts(context, type))),
      ...list(),
    ]),
  };
}

export function typeFacts(context: ReleaseContext, type: NamedType): Fact[] {
  const [side, otherSide = side] = context.sidesOf(type);
  const renaming = (otherSide === side ? [] : context.spellings)
    .filter((spelling) => spelling.typeName(type, otherSide) !== spelling.typeName(type, side))
    .map(({ language }) => language);
  const otherName = () => code(context.spell((spelling) => spelling.typeName(type, otherSide)));
  const users = usersOf(context, type.token);
  return [
    { kind: 'token', label: 'Token', parts: [code(type.token)] },
    ...(renaming.length > 0
      ? [{ label: 'As an output', parts: [otherName()], languages: renaming }]
      : []),
    { label: 'Used by', parts: users.length > 0 ? users : ['Nothing in this release'] },
  ];
}

/** Links to what mentions a type. An input, its output and its filter are one link. */
const usersOf = contextQuestions.define('users', (context, token: string): Link[] => {
  const { routes, release } = context;
  const type = indexOf(release).types.get(token);
  const links = new Map<string, Link>();
  const seen = new Map<TypeUse['user'], Set<string | undefined>>();
  const uses = (type && routes.typeUses().get(type)) ?? [];
  for (const { user: owner, property: used } of uses) {
    const property = uses.length > maxListedUses ? undefined : used;
    const names = seen.get(owner) ?? new Set();
    if (names.has(property?.name)) continue;
    seen.set(owner, names.add(property?.name));
    const isType = typeof owner === 'object' && owner.kind === 'object';
    const side = isType ? context.sidesOf(owner)[0] : 'input';
    const text = context.spell((spelling) => {
      const name = owner === 'configuration' ? 'config' : context.nameIn(spelling, owner);
      return property ? `${name}.${spelling.propertyName(property, { owner, side })}` : name;
    });
    const href = routes.href(owner === 'configuration' ? '' : owner, property);
    links.set(href, { text, href });
  }
  return [...links.values()];
});
