// What a worker does: it looks each page up by its key, and renders only what the cache lacks.
import { PageInputs } from '../../document/page-inputs.ts';
import { distinct, groupBy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { Contents } from '../cache/contents.ts';
import { Cache } from '../cache/index.ts';
import { digestOfMember } from '../cache/members.ts';
import { digestOf } from '../cache/work-files.ts';
import { comparisonOpener } from '../plan/documents.ts';
import { isIndex } from '../plan/units.ts';
import { renderIndex, topicReader } from './indexes.ts';
import { bytesOf, type Output, type RenderPage } from './output.ts';
import { outputsOf } from './outputs.ts';
import { PageCache } from './page-cache.ts';
import { ReleaseOutputs } from './release-outputs.ts';
import { joined, type Job, type Rendering, type BareRelease } from './rendering.ts';

export function jobRunner(
  workDir: string,
  renderer: () => Promise<RenderPage>,
): (job: Job) => Promise<Rendering> {
  const cache = new Cache(workDir);
  const contents = new Contents(workDir);
  const openComparison = comparisonOpener();
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const storedTopics = topicReader(contents);
  let last: ({ key: string } & ReturnType<typeof open>) | undefined;

  function open(unit: BareRelease, { site, siteKey }: Job) {
    const release = new ReleaseOutputs(unit, site, warn);
    const inputs = new PageInputs(release.context, { ofText: digestOf, ofMember: digestOfMember });
    // A symbol's types stay with it and follow it, because their rows are the same.
    const families = groupBy(release.pages, (page) => ('parent' in page ? page.parent : page));
    const pageCache = new PageCache(cache, siteKey, inputs);
    return { release, inputs, pageCache, families: [...families.values()] };
  }

  async function make(outputs: Iterable<Output>, { site }: Job): Promise<Rendering> {
    const files = new Map<string, string>();
    for (const [path, content] of outputs)
      files.set(path, contents.add(await bytesOf(content(), site, renderer)));
    return { files, topics: new Map(), entries: [], warnings: warnings.splice(0) };
  }

  async function pageOf(
    { release, inputs, pageCache }: ReturnType<typeof open>,
    route: ReleasePage,
    job: Job,
  ): Promise<Rendering> {
    const known = job.isRepair ? undefined : pageCache.find(route);
    const paths = release.ofPage(route).outputs.map(([path]) => path);
    const files = new Map([...(known?.rendering.files ?? [])].filter(([at]) => paths.includes(at)));
    if (known && files.size === paths.length) return { ...known.rendering, files };

    // A page that is known from an older release lacks only its twin, which the latest needs.
    const { context, questions } = inputs.watch(warn);
    const page = release.ofPage(route, context);
    const storeTopics = () => contents.add(Buffer.from(JSON.stringify(page.topics())));
    const topics = known?.rendering.topics ?? new Map([[route.path, storeTopics()]]);
    const added = await make(
      page.outputs.filter(([path]) => !files.has(path)),
      job,
    );
    const whole = joined([known?.rendering ?? [], added].flat());
    const asked = [...(known?.questions ?? []), ...questions()];
    return pageCache.add(route, asked, { ...whole, topics, warnings: distinct(whole.warnings) });
  }

  return async (job) => {
    const { site, unit, pages } = job;
    if (isIndex(unit)) {
      const files = await renderIndex(unit, site.base, cache, storedTopics(job.topics));
      return make(
        [...files].map(([path, bytes]) => [path, () => bytes]),
        job,
      );
    }
    if (unit.kind !== 'release') return make(outputsOf(unit, { site, warn, openComparison }), job);

    const key = JSON.stringify(unit);
    if (last?.key !== key) last = { key, ...open(unit, job) };
    const { release, families } = last;
    if (!pages) return make(release.others(), job);
    const [from, to] = pages.map((share) => Math.round(share * families.length));
    const parts: Rendering[] = [];
    for (const route of families.slice(from, to).flat()) parts.push(await pageOf(last, route, job));
    return joined(parts);
  };
}
