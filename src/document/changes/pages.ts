import { countBySeverity, effectOf } from '../../diff/change.ts';
import { diffApiVersions } from '../../diff/api-versions.ts';
import { gapOf, limitOf } from '../../diff/gaps.ts';
import { lazy } from '../../model/maps.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { countOf } from '../../model/text.ts';
import { upgradeGuideAmong } from '../../model/upgrade-guide.ts';
import { comparisonBudget } from '../../routes/change-weight.ts';
import {
  type ChangedSubject,
  type ComparisonPage,
  ComparisonRoutes,
  fillPages,
} from '../../routes/comparison-routes.ts';
import { withAnchor } from '../../routes/names.ts';
import { providerPaths } from '../../routes/site-routes.ts';
import type { Block, Document } from '../blocks.ts';
import { note } from '../compose.ts';
import type { ReleaseContext, ReleaseInfo } from '../release-context.ts';
import type { Counts, SubjectEntry } from './blocks.ts';
import { ChangeContext } from './context.ts';
import { changeSections } from './sections.ts';
import { partTitle, subjectKindLabel, verdictOf } from './wording.ts';

/** What changed between two releases of a provider. */
export interface ComparedReleases {
  routes: ComparisonRoutes;
  before: ComparedRelease;
  after: ComparedRelease;
}

interface ComparedRelease {
  info: ReleaseInfo;
  /** Reads its model, which only the details of a change need. */
  open: () => ReleaseContext;
}

export function changeContextOf({ before, after }: ComparedReleases): () => ChangeContext {
  return lazy(() => new ChangeContext({ context: before.open() }, { context: after.open() }));
}

export function* comparisonDocuments(comparison: ComparedReleases): Iterable<Document> {
  for (const page of comparison.routes.pages) yield comparisonDocument(comparison, page);
}

function gapNotes(side: ComparedRelease, other: ComparedRelease): Block[] {
  const limit = limitOf(side.open().release, other.open().release);
  return limit ? [note('meta', `Not all of ${side.info.version} was compared. ${limit}`)] : [];
}

function guideNotes({ before, after }: ComparedReleases, { breaking }: Counts): Block[] {
  const { release, routes } = after.open();
  const guide = upgradeGuideAmong(release.articles ?? [], before.info.version, after.info.version);
  if (!guide || breaking === 0) return [];
  return [
    note('meta', 'Before you upgrade, read ', { text: guide.title, href: routes.href(guide) }, '.'),
  ];
}

export function comparisonDocument(comparison: ComparedReleases, page: ComparisonPage): Document {
  const { routes, before, after } = comparison;
  const changes = changeContextOf(comparison);
  const { title, version, root, providerRoot } = after.info;
  const { pages, subjects } = routes;
  const gap = gapOf([before.open().release, after.open().release]);
  const verdict = verdictOf({ ...countsOf(subjects), gap });
  const span = `${before.info.version} to ${version}`;
  const href = routes.pageHref(page);
  const part = page.part && partTitle(page.part);
  const whole = { text: 'See the verdict and all changed symbols', href: routes.root };
  const links = (['prev', 'next'] as const).flatMap((rel) => {
    const other = pages[pages.indexOf(page) + (rel === 'prev' ? -1 : 1)];
    return part && other?.part
      ? { rel, text: partTitle(other.part), href: routes.pageHref(other) }
      : [];
  });
  const within = page.part && { href, wholeHref: routes.root };
  const isIndex = pages.length > 1 && !part;
  return {
    href,
    titles: part ? [part, `Changes from ${span}`, title] : [`Changes from ${span}`, title],
    heading: `${title} ${span}${part ? `: ${part}` : ''}`,
    summary: `${title} ${span}: ${verdict.headline.toLowerCase()}.`,
    languages: after.open().languages,
    trail: [
      { text: title, href: root },
      { text: 'Changelog', href: providerRoot + providerPaths.changelog },
      { text: span, href: routes.root },
      ...(part ? [{ text: part, href }] : []),
    ],
    lead: part
      ? [note('meta', `This is one of ${pages.length - 1} pages. `, whole, '.')]
      : [
          verdict,
          ...guideNotes(comparison, verdict.counts),
          ...gapNotes(before, after),
          ...gapNotes(after, before),
        ],
    blocks: [
      ...(isIndex
        ? [indexBlock(routes, changes)]
        : changesBlocks(routes, page.sections, changes, within)),
      ...(links.length > 0 ? [{ kind: 'neighbours', links } as const] : []),
    ],
  };
}

/** What differs between two API versions of a symbol. */
export function apiChangesBlocks(context: ReleaseContext, from: ApiSymbol, to: ApiSymbol): Block[] {
  const sideOf = (own: ApiSymbol, other: ApiSymbol) => ({
    context,
    tokens: new Map([[other.token, own.token]]),
  });
  const all = diffApiVersions(context.release, from, to);
  const routes = new ComparisonRoutes(all, '');
  const [subjects = []] = fillPages(routes.subjects);
  const omitted = all.length - subjects.flatMap((subject) => subject.changes).length;
  const changes = lazy(() => new ChangeContext(sideOf(from, to), sideOf(to, from)));
  return [
    verdictOf(countBySeverity(all)),
    ...changesBlocks(routes, subjects, changes),
    ...(omitted > 0
      ? [note('change', `This page has no room for ${countOf(omitted, 'more change')}.`)]
      : []),
  ];
}

function changesBlocks(
  routes: ComparisonRoutes,
  subjects: ChangedSubject[],
  changes: () => ChangeContext,
  part?: Block<'changes'>['part'],
): Block[] {
  if (subjects.length === 0) return [];
  const entries = () =>
    subjects.map((subject) => entryOf(changes(), subject, withAnchor('', subject.anchor)));
  return [
    {
      kind: 'changes',
      counts: countsOf(subjects),
      subjects: subjects.length > 1 ? entries : () => [],
      sections: changeSections(routes, subjects, changes),
      part,
    },
  ];
}

const rowMarkup = 750;
const partMarkup = 350;

/** Lists as many subjects as there is room for beside the links to the parts. */
function indexBlock(routes: ComparisonRoutes, changes: () => ChangeContext): Block {
  const { subjects, pages } = routes;
  let room = comparisonBudget - pages.length * partMarkup;
  const listed = subjects.filter(
    ({ subject }) => (room -= rowMarkup + 6 * subject.name.length + 4 * subject.module.length) > 0,
  );
  const unlisted = subjects.length - listed.length;
  const elsewhere = (subject: ChangedSubject) => {
    const [first] = subject.changes;
    return entryOf(changes(), subject, first ? routes.hrefOfSubject(first) : '');
  };
  return {
    kind: 'changeIndex',
    href: routes.root,
    counts: countsOf(subjects),
    subjects: () => listed.map(elsewhere),
    note: unlisted > 0 ? `The full pages list ${countOf(unlisted, 'more symbol')}.` : undefined,
    parts: pages.flatMap((page) => {
      const href = routes.pageHref(page);
      return page.part ? { text: partTitle(page.part), href, counts: countsOf(page.sections) } : [];
    }),
  };
}

function entryOf(context: ChangeContext, changed: ChangedSubject, href: string): SubjectEntry {
  const { subject, token, changes } = changed;
  const breaks = changes.filter(({ severity }) => severity === 'breaking');
  const effects = { added: 0, removed: 0, changed: 0 };
  for (const change of changes) effects[effectOf(change)]++;
  return {
    text: context.describeSubject(subject, token).name,
    href,
    about: [subjectKindLabel(subject), subject.module || []].flat().join(' · '),
    severities: [...new Set(changes.map(({ severity }) => severity))],
    may: breaks.length > 0 && breaks.every(({ may }) => may) ? true : undefined,
    effects: Object.entries(effects).filter(([, count]) => count > 0),
  };
}

function countsOf(subjects: ChangedSubject[]): Counts {
  return countBySeverity(subjects.flatMap(({ changes }) => changes));
}
