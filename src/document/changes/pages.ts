import { countBySeverity, type Counts, effectOf } from '../../diff/change.ts';
import { diffApiVersions } from '../../diff/api-versions.ts';
import { gapOf, whyIncomplete } from '../../diff/gaps.ts';
import { lazy } from '../../model/maps.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { countOf } from '../../model/text.ts';
import { upgradeGuideAmong } from '../../model/upgrade-guide.ts';
import {
  type ChangedSubject,
  type ComparisonPage,
  ComparisonRoutes,
  fillPages,
} from '../../routes/comparison-routes.ts';
import { withAnchor } from '../../routes/names.ts';
import type { Block, Document } from '../blocks.ts';
import { note } from '../compose.ts';
import type { ReleaseContext, ReleaseInfo } from '../release-context.ts';
import type { SubjectEntry } from './blocks.ts';
import { ChangeContext } from './context.ts';
import { comparisonHead } from './heads.ts';
import { changeSections } from './sections.ts';
import { verdictOf } from './verdicts.ts';
import { partTitle, subjectKindLabel } from './wording.ts';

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
  const limit = whyIncomplete(side.open().release, other.open().release);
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
  const { pages, subjects } = routes;
  const gap = gapOf([before.open().release, after.open().release]);
  const counts = { ...countsOf(subjects), gap };
  const head = comparisonHead({ before: before.info, after: after.info, root: routes.root }, page, {
    counts,
    languages: after.open().languages,
  });
  const href = routes.pageHref(page);
  const parts = pages.flatMap((other) => {
    if (!other.part) return [];
    const link = { text: partTitle(other.part), href: routes.pageHref(other) };
    return { ...link, counts: countsOf(other.sections), isCurrent: other === page };
  });
  const links = (['prev', 'next'] as const).flatMap((rel) => {
    const other = parts[pages.indexOf(page) + (rel === 'prev' ? -1 : 1)];
    return other ? { rel, text: other.text, href: other.href } : [];
  });
  const within = page.part && { title: partTitle(page.part), href, wholeHref: routes.root };
  const changesHere = changesBlocks(routes, page.sections, changes, within);
  return {
    ...head,
    lead: [
      ...head.lead,
      ...guideNotes(comparison, counts),
      ...gapNotes(before, after),
      ...gapNotes(after, before),
    ],
    blocks: within
      ? [{ kind: 'changeParts', parts }, ...changesHere, { kind: 'neighbours', links }]
      : changesHere,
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
  const entries = () => subjects.map((subject) => entryOf(changes(), subject));
  return [
    {
      kind: 'changes',
      counts: countsOf(part ? routes.subjects : subjects),
      subjects: subjects.length > 1 ? entries : () => [],
      sections: changeSections(routes, subjects, changes),
      part,
    },
  ];
}

function entryOf(context: ChangeContext, changed: ChangedSubject): SubjectEntry {
  const { subject, token, anchor, changes } = changed;
  const breaks = changes.filter(({ severity }) => severity === 'breaking');
  const effects = { added: 0, removed: 0, changed: 0 };
  for (const change of changes) effects[effectOf(change)]++;
  return {
    text: context.describeSubject(subject, token).name,
    href: withAnchor('', anchor),
    about: [subjectKindLabel(subject), subject.module || []].flat().join(' · '),
    severities: [...new Set(changes.map(({ severity }) => severity))],
    may: breaks.length > 0 && breaks.every(({ may }) => may) ? true : undefined,
    effects: Object.entries(effects).filter(([, count]) => count > 0),
  };
}

function countsOf(subjects: ChangedSubject[]): Counts {
  return countBySeverity(subjects.flatMap(({ changes }) => changes));
}
