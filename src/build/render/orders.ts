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
import { joined, type Order, type Rendering, type Subject } from './rendering.ts';

export function orderFiller(
  workDir: string,
  renderer: () => Promise<RenderPage>,
): (order: Order) => Promise<Rendering> {
  const cache = new Cache(workDir);
  const contents = new Contents(workDir);
  const openComparison = comparisonOpener();
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const storedTopics = topicReader(contents);
  let last: ({ key: string } & ReturnType<typeof open>) | undefined;

  function open(subject: Extract<Subject, { kind: 'release' }>, { site, siteKey }: Order) {
    const release = new ReleaseOutputs(subject, site, warn);
    const inputs = new PageInputs(release.context, { ofText: digestOf, ofMember: digestOfMember });
    // A symbol's types stay with it and follow it, because their rows are the same.
    const families = groupBy(release.pages, (page) => ('parent' in page ? page.parent : page));
    const made = new PageCache(cache, siteKey, inputs);
    return { release, inputs, made, families: [...families.values()] };
  }

  async function make(outputs: Iterable<Output>, { site }: Order): Promise<Rendering> {
    const files = new Map<string, string>();
    for (const [path, content] of outputs)
      files.set(path, contents.add(await bytesOf(content(), site, renderer)));
    return { files, topics: new Map(), entries: [], warnings: warnings.splice(0) };
  }

  async function pageOf(
    { release, inputs, made }: ReturnType<typeof open>,
    route: ReleasePage,
    order: Order,
  ): Promise<Rendering> {
    const known = order.isRepair ? undefined : made.find(route);
    const paths = release.ofPage(route).outputs.map(([path]) => path);
    const files = new Map([...(known?.rendering.files ?? [])].filter(([at]) => paths.includes(at)));
    if (known && files.size === paths.length) return { ...known.rendering, files };

    // What an older release has made lacks only the twin, which the latest needs.
    const { context, questions } = inputs.watch(warn);
    const page = release.ofPage(route, context);
    const storeTopics = () => contents.add(Buffer.from(JSON.stringify(page.topics())));
    const topics = known?.rendering.topics ?? new Map([[route.path, storeTopics()]]);
    const added = await make(
      page.outputs.filter(([path]) => !files.has(path)),
      order,
    );
    const whole = joined([known?.rendering ?? [], added].flat());
    const asked = [...(known?.questions ?? []), ...questions()];
    return made.add(route, asked, { ...whole, topics, warnings: distinct(whole.warnings) });
  }

  return async (order) => {
    const { site, subject, pages } = order;
    if (isIndex(subject)) {
      const files = await renderIndex(subject, site.base, cache, storedTopics(order.topics));
      return make(
        [...files].map(([path, bytes]) => [path, () => bytes]),
        order,
      );
    }
    if (subject.kind !== 'release')
      return make(outputsOf(subject, { site, warn, openComparison }), order);

    const key = JSON.stringify(subject);
    if (last?.key !== key) last = { key, ...open(subject, order) };
    const { release, families } = last;
    if (!pages) return make(release.others(), order);
    const parts: Rendering[] = [];
    for (const route of families
      .slice(...pages.map((at) => Math.round(at * families.length)))
      .flat())
      parts.push(await pageOf(last, route, order));
    return joined(parts);
  };
}
