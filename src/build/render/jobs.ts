// What a process does with each kind of job.
import { lazy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import { pagesOf } from '../../routes/release-routes.ts';
import type { RecallRuns } from '../../site/highlight/index.ts';
import type { Site } from '../../site/page.ts';
import { Contents } from '../cache/contents.ts';
import { Cache } from '../cache/index.ts';
import { loadModel } from '../cache/models.ts';
import { comparisonOpener } from '../plan/documents.ts';
import { isIndex } from '../plan/units.ts';
import { renderIndex, topicReader } from './indexes.ts';
import { bytesOf, type Output, type RenderPage } from './output.ts';
import { outputsOf } from './outputs.ts';
import { ReleaseRenderer } from './release-renderer.ts';
import type { BareRelease, Job, Rendering, Suggestion } from './rendering.ts';

export interface JobRunner {
  /** Takes one job at a time. */
  run: (job: Job) => Promise<Rendering>;
  follow: (suggestion: Suggestion) => Promise<void>;
  /** The result of a job of pages, if none of them has to be rendered. */
  find: (job: Job) => Rendering | undefined;
  /** Quicker: whether one of them has never been rendered from what now stands on it. */
  hasNewSubject: (job: Job) => boolean;
}

/** Without a `renderer`, it can run only the jobs that make no HTML. */
export function jobRunner(
  workDir: string,
  renderer: () => Promise<RenderPage> = () => Promise.reject(new Error('A page needs a worker.')),
): JobRunner {
  const cache = new Cache(workDir);
  const contents = new Contents(workDir);
  const openComparison = comparisonOpener();
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const storedTopics = topicReader(contents);
  const readOffer = lazy(async () => (await import('../plan/read-ahead.ts')).offerReader(workDir));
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

  function open(unit: BareRelease, job: Job): ReleaseRenderer {
    const key = JSON.stringify(unit);
    if (last?.key !== key)
      last = { key, release: new ReleaseRenderer(unit, job, { cache, contents, warn, make }) };
    return last.release;
  }

  function find(job: Job): Rendering | undefined {
    const { unit, pages } = job;
    return unit.kind === 'release' && pages ? open(unit, job).cachedPages(pages) : undefined;
  }

  function hasNewSubject(job: Job): boolean {
    const { unit, pages } = job;
    return unit.kind === 'release' && !!pages && open(unit, job).hasNewSubject(pages);
  }

  async function run(job: Job): Promise<Rendering> {
    const { site, unit, pages } = job;
    if (isIndex(unit)) {
      const files = await renderIndex(unit, site.base, cache, storedTopics(job.topics));
      return make(
        [...files].map(([path, bytes]) => [path, () => bytes]),
        site,
      );
    }
    if (unit.kind !== 'release') return make(outputsOf(unit, { site, warn, openComparison }), site);
    const release = open(unit, job);
    return pages ? release.pages(pages, job) : release.others();
  }

  async function follow(suggestion: Suggestion): Promise<void> {
    if ('unit' in suggestion) await run(suggestion);
    else if ('offerFile' in suggestion) (await readOffer())(suggestion);
    else pagesOf(loadModel(suggestion));
  }

  return { run, follow, find, hasNewSubject };
}
