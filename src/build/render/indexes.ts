import { olderReleaseFiles, searchFiles } from '../../writers/search/index.ts';
import { topicsOfPages } from '../../writers/search/page-topics.ts';
import type { PageTopic } from '../../writers/search/topic.ts';
import { comparisonOpener, openRelease } from '../plan/documents.ts';
import type { Files, IndexUnit, PlannedRelease } from '../plan/units.ts';
import type { Subject } from './rendering.ts';

/** The `pageTopics` of a release's pages in the order of its routes, or of those at `paths`. */
export type TopicsOf = (release: PlannedRelease, paths?: string[]) => PageTopic[];

/** An index's files, by their paths below the site's base. It needs no Astro. */
export async function renderIndex(
  unit: Extract<Subject, { kind: IndexUnit['kind'] }>,
  base: string,
  topicsOf: TopicsOf = topicsFromModel,
): Promise<Files> {
  const searchable = (info: PlannedRelease) => ({
    info,
    topics: (paths?: string[]) => topicsOf(info, paths),
  });
  if (unit.kind === 'names') return olderReleaseFiles(base, searchable(unit.input));
  const { guides, providers, comparisons } = unit.input;
  const openComparison = comparisonOpener();
  return searchFiles(base, {
    guides,
    providers: providers.map(({ latest, older }) => ({
      latest: searchable(latest),
      older: older.map(({ release, removal }) => ({ ...searchable(release), removal })),
    })),
    comparisons: comparisons.map((comparison) => () => openComparison(comparison)),
  });
}

function topicsFromModel(release: PlannedRelease, paths?: string[]): PageTopic[] {
  const context = openRelease(release);
  const wanted = paths && new Set(paths);
  const pages = context.routes.pages.filter(({ path }) => wanted?.has(path) ?? true);
  return topicsOfPages(context, pages);
}
