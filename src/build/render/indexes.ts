import { LRUCache } from 'lru-cache';
import { changeTopics } from '../../writers/search/change-topics.ts';
import { guideTopic } from '../../writers/search/guide-topic.ts';
import { olderReleaseFiles, searchFiles } from '../../writers/search/index.ts';
import { topicsOfPages } from '../../writers/search/page-topics.ts';
import { removedTopics } from '../../writers/search/release-topics.ts';
import type { PageTopic, Remember, Topic } from '../../writers/search/topic.ts';
import type { Contents } from '../cache/contents.ts';
import type { Cache } from '../cache/index.ts';
import { comparisonOpener, openRelease } from '../plan/documents.ts';
import type { Files, IndexUnit, PlannedRelease, SearchedProvider } from '../plan/units.ts';
import { type Job, releaseId, type BareUnit } from './rendering.ts';

const rememberedBytes = 10_000_000;

/** The `pageTopics` of a release's pages in the order of its routes, or of those at `paths`. */
type TopicsOf = (release: PlannedRelease, paths?: string[]) => PageTopic[];

/** An index's files, by their paths below the site's base. It needs no Astro. */
export async function renderIndex(
  unit: Extract<BareUnit, { kind: IndexUnit['kind'] }>,
  base: string,
  cache: Cache,
  topicsOf: TopicsOf = topicsFromModel,
): Promise<Files> {
  if (unit.kind === 'names') return olderReleaseFiles(base, unit.input, topicsOf(unit.input));
  const remember: Remember = (inputs, make) => cache.rememberAsync(inputs, make);
  const openComparison = comparisonOpener();

  /** A release's changes and removals stay as they are, and reading them again would open it. */
  async function otherTopics({ guides, older, comparisons }: SearchedProvider) {
    const lists = [guides.map((guide) => guideTopic(guide, base))];
    const add = async (inputs: unknown, make: () => Topic[]) =>
      lists.push(await remember(['topics', base, inputs], () => Promise.resolve(make())));
    for (const { release, removal } of older) {
      if (!removal) continue;
      const { paths, version } = removal;
      const make = () => removedTopics(topicsOf(release, paths), release, version, base);
      await add([release, removal], make);
    }
    for (const each of comparisons) await add(each, () => changeTopics(openComparison(each), base));
    return lists;
  }

  const guides = unit.input.guides.map((guide) => guideTopic(guide, base));
  const providers = unit.input.providers.map((provider) => ({
    inputs: provider,
    latest: provider.latest,
    older: provider.older.map(({ release }) => release),
    topics: () => topicsOf(provider.latest),
    otherTopics: () => otherTopics(provider),
  }));
  return searchFiles(base, { guides, providers }, remember);
}

/** Reads the topics that were stored with the pages. A release that has none makes its documents. */
export function topicReader(contents: Contents): (stored: Job['topics']) => TopicsOf {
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
    const digests = stored?.get(releaseId(release));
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
