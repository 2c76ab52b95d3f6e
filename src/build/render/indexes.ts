import { LRUCache } from 'lru-cache';
import { olderReleaseFiles, searchFiles } from '../../writers/search/index.ts';
import { topicsOfPages } from '../../writers/search/page-topics.ts';
import type { PageTopic } from '../../writers/search/topic.ts';
import type { Contents } from '../cache/contents.ts';
import { comparisonOpener, openRelease } from '../plan/documents.ts';
import type { Files, IndexUnit, PlannedRelease } from '../plan/units.ts';
import { type Order, releaseKey, type Subject } from './rendering.ts';

const rememberedBytes = 10_000_000;

/** The `pageTopics` of a release's pages in the order of its routes, or of those at `paths`. */
type TopicsOf = (release: PlannedRelease, paths?: string[]) => PageTopic[];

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

/** Reads the topics that were stored with the pages. A release that has none makes its documents. */
export function topicReader(contents: Contents): (stored: Order['topics']) => TopicsOf {
  // Neighbouring releases share most of theirs.
  const recent = new LRUCache<string, PageTopic[]>({ maxSize: rememberedBytes });
  function read(digest: string): PageTopic[] | undefined {
    const bytes = recent.has(digest) ? undefined : contents.get(digest);
    if (!bytes) return recent.get(digest);
    const topics = JSON.parse(bytes.toString()) as PageTopic[];
    recent.set(digest, topics, { size: bytes.length });
    return topics;
  }
  return (stored) => (release, paths) => {
    const digests = stored?.get(releaseKey(release));
    const wanted = paths && new Set(paths);
    const found = [...(digests ?? [])]
      .filter(([path]) => wanted?.has(path) ?? true)
      .map(([, digest]) => (digest === undefined ? undefined : read(digest)));
    return digests && found.every((topics) => topics !== undefined)
      ? found.flat()
      : topicsFromModel(release, paths);
  };
}

function topicsFromModel(release: PlannedRelease, paths?: string[]): PageTopic[] {
  const context = openRelease(release);
  const wanted = paths && new Set(paths);
  const pages = context.routes.pages.filter(({ path }) => wanted?.has(path) ?? true);
  return topicsOfPages(context, pages);
}
