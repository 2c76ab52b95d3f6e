import { isProved } from '../../model/knowledge.ts';
import { languageLabels } from '../../model/language.ts';
import { isResource } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import { type ApiSymbol, isServed, kindOf } from '../../model/symbol.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { ReleaseRoutes } from '../../routes/release-routes.ts';
import type { Block } from '../blocks.ts';
import { note } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { describeContents, describeRelease, pageHeading, pageKindLabel } from '../page-titles.ts';
import { pageQuestion } from '../release-context.ts';
import { milestonesOf } from '../rows/milestones.ts';
import type { Link } from '../text.ts';
import { successorNote } from './kind.ts';
import { sourceLinksOf } from '../source-links.ts';

/** What stands with the heading of a release's page. */
export function leadOf(page: PageContext): Block[] {
  const { context, route } = page;
  const label = pageKindLabel(context, route);
  const meta = { kind: 'meta', label, ...sourceLinksOf(context, page.whole) } as const;
  if (route.kind === 'symbol') return symbolLead(page, route.symbol, meta);
  if (route.kind === 'apiChanges') return [meta, ...familyNotes(context, route)];
  if (route.kind !== 'module') return [meta];
  const contents = contentsOf(context, route);
  return [
    route.path ? { ...meta, contents } : { ...meta, version: context.info.version, contents },
  ];
}

const contentsOf = pageQuestion('contents', ({ routes }, route) =>
  route.path && route.kind === 'module' ? describeContents(route.symbols) : describeRelease(routes),
);

function symbolLead(page: PageContext, symbol: ApiSymbol, meta: Block<'meta'>): Block[] {
  const { context } = page;
  const names = isResource(symbol) ? symbol.aliases : [];
  const onlyIn = symbol.languages?.map((language) => languageLabels[language]);
  const text = page.describe(symbol.deprecation);
  const blocks: (Block | false | undefined)[] = [
    {
      ...meta,
      isDeprecated: symbol.deprecation !== undefined,
      token: symbol.token === symbol.name ? undefined : symbol.token,
      milestones: milestonesOf(context, symbol.kind, symbol.token),
    },
    onlyIn && note('meta', `Only in ${onlyIn.join(', ')}.`),
    ...sourceNotes(context.release, symbol),
    names.length > 0 && { kind: 'aliases', names },
    ...familyNotes(context, page.route),
    text && { kind: 'description', text, isDeprecation: true },
  ];
  return blocks.filter((block) => typeof block === 'object');
}

/** Says how far to trust what was read from docs. */
export function sourceNotes(release: Release, symbol: ApiSymbol): Block[] {
  if (isProved('undocumented', release, symbol)) return [];
  const text = isProved('properties', release, symbol)
    ? 'Read from generated docs, not from a schema. Names, types and flags are those of the schema when the docs were generated.'
    : 'Read from docs, not from a schema, so it may be incomplete, wrong or out of date. A type that the docs do not state is shown as unknown.';
  return [note('meta', text)];
}

/** What a page says of a symbol's other API versions. */
const familyNotes = pageQuestion('API versions', ({ routes }, route): Block[] => {
  if (route.kind === 'apiChanges')
    return [comparedNote(routes, route.parent.symbol, route.preferred)];
  if (route.kind !== 'symbol') return [];
  return [
    apiVersionsOf(routes, route.symbol) ?? [],
    successorNote(routes, route.symbol) ?? [],
  ].flat();
});

function apiVersionsOf(routes: ReleaseRoutes, current: ApiSymbol): Block | undefined {
  const members = routes.families.get(current)?.members ?? [];
  if (members.length < 2) return undefined;
  // The preferred version leads to the comparison with the next.
  const [href] = [current, ...members.map(({ symbol }) => symbol)].flatMap(
    (symbol) => routes.apiChangesHref(symbol) ?? [],
  );
  const versions = members.map(({ version, symbol }) => ({
    text: versionName(version),
    href: routes.href(symbol),
    status: statusOf(symbol),
    isCurrent: symbol === current,
  }));
  return {
    kind: 'apiVersions',
    versions,
    comparison: href ? { text: 'What differs?', href } : undefined,
  };
}

function comparedNote(routes: ReleaseRoutes, from: ApiSymbol, to: ApiSymbol): Block {
  const described = (symbol: ApiSymbol) => {
    const member = routes.families.get(symbol)?.members.find((it) => it.symbol === symbol);
    const status = statusOf(symbol);
    return [versionName(member?.version), ...(status ? [`(${status})`] : [])].join(' ');
  };
  return note('meta', `Compares ${described(from)} with ${described(to)}.`);
}

function versionName(version = ''): string {
  return version || 'default';
}

function statusOf(symbol: ApiSymbol): string {
  return [
    kindOf(symbol)?.storage && 'storage',
    !isServed(symbol) && 'not served',
    symbol.deprecation !== undefined && 'deprecated',
  ]
    .filter(Boolean)
    .join(', ');
}

export const trailOf = pageQuestion('trail', (context, route): Link[] => {
  const textOf = (step: ReleasePage) => {
    if ('parent' in step) return pageKindLabel(context, step);
    const isModule = step.kind === 'module' && step.module !== '';
    return isModule ? step.module.replace(/^.*\/(?=[^/]+$)/s, '') : pageHeading(context, step);
  };
  const { routes } = context;
  return [...routes.ancestorsOf(route), route].map((step) => ({
    text: textOf(step),
    href: routes.pageHref(step),
  }));
});
