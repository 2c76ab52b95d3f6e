// What a process does with each kind of job.
import { lazy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import { pagesOf } from '../../routes/release-routes.ts';
import type { RecallRuns } from '../../site/highlight/index.ts';
import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import { loadModel } from '../cache/models.ts';
import { comparisonOpener } from '../plan/documents.ts';
import { isIndex } from '../plan/units.ts';
import { renderIndex, topicReader } from './indexes.ts';
import { bytesOf, type Output, type RenderPage } from './output.ts';
import { outputsOf } from './outputs.ts';
import { ReleaseRenderer } from './release-renderer.ts';
import type { BareRelease, Job, Rendering, Suggestion } from './rendering.ts';

export type JobRunner = ReturnType<typeof jobRunner>;

/** It takes one job at a time. Without a `renderer`, it can run only those that make no HTML. */
export function jobRunner(
  cache: Cache,
  renderer: () => Promise<RenderPage> = () => Promise.reject(new Error('A page needs a worker.')),
) {
  const { contents } = cache;
  const openComparison = comparisonOpener();
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const storedTopics = topicReader(contents);
  const readOffer = lazy(async () => (await import('../plan/read-ahead.ts')).offerReader(cache));
  let last: { key: string; release: ReleaseRenderer } | undefined;

  async function make(
    outputs: Iterable<Output>,
    site: Site,
    recall?: RecallRuns,
  ): Promise<Rendering> {
    const files = new Map<string, string>();
    for (const [path, content] of outputs)
      files.set(path, contents.add(await bytesOf(content(), site, renderer, recall)));
    return { files, topics: new Map(), entries: [], warnings: warnings.splice(0) };
  }

  function open(unit: BareRelease, site: Site): ReleaseRenderer {
    const key = JSON.stringify(unit);
    if (last?.key !== key)
      last = { key, release: new ReleaseRenderer(unit, site, { cache, warn, make }) };
    return last.release;
  }

  async function run({ site, unit, pages, topics, isRepair }: Job): Promise<Rendering> {
    if (isIndex(unit)) {
      const files = await renderIndex(unit, site.base, cache, storedTopics(topics));
      return make(
        [...files].map(([path, bytes]) => [path, () => bytes]),
        site,
      );
    }
    if (unit.kind !== 'release') return make(outputsOf(unit, { site, warn, openComparison }), site);
    const release = open(unit, site);
    return pages ? release.pages(pages, isRepair) : release.others();
  }

  async function follow(suggestion: Suggestion): Promise<void> {
    if ('unit' in suggestion) await run(suggestion);
    else if ('offerFile' in suggestion) (await readOffer())(suggestion);
    else pagesOf(loadModel(suggestion));
  }

  return { run, follow, open };
}
