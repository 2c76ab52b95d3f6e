import { PageInputs } from '../../document/page-inputs.ts';
import { distinct, groupBy } from '../../model/maps.ts';
import type { Warn } from '../../model/problem.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { RecallRuns } from '../../site/highlight/index.ts';
import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import { digestOfMember } from '../cache/members.ts';
import { digestOf } from '../cache/work-files.ts';
import type { Share } from './batches.ts';
import { withKeptRuns } from './highlight-cache.ts';
import type { Output } from './output.ts';
import { PageCache } from './page-cache.ts';
import { ReleaseOutputs } from './release-outputs.ts';
import { type BareRelease, joined, type Rendering } from './rendering.ts';

interface Means {
  cache: Cache;
  warn: Warn;
  /** Makes the files and stores them. */
  make: (outputs: Iterable<Output>, site: Site, recall?: RecallRuns) => Promise<Rendering>;
}

/** Looks each page of a release up by its key, and renders only what the cache lacks. */
export class ReleaseRenderer {
  readonly #site: Site;
  readonly #means: Means;
  readonly #outputs: ReleaseOutputs;
  readonly #inputs: PageInputs;
  readonly #pageCache: PageCache;
  /** A symbol's types stay with it and follow it, because their rows are the same. */
  readonly #families: ReleasePage[][];

  constructor(unit: BareRelease, site: Site, means: Means) {
    this.#site = site;
    this.#means = means;
    this.#outputs = new ReleaseOutputs(unit, site, means.warn);
    const { context, pages } = this.#outputs;
    this.#inputs = new PageInputs(context, { ofText: digestOf, ofMember: digestOfMember });
    this.#pageCache = new PageCache(means.cache, site, this.#inputs);
    const families = groupBy(pages, (page) => ('parent' in page ? page.parent : page));
    this.#families = [...families.values()];
  }

  async pages(share: Share, isRepair?: boolean): Promise<Rendering> {
    const parts: Rendering[] = [];
    for (const route of this.#routesIn(share)) parts.push(await this.#page(route, isRepair));
    return joined(parts);
  }

  /** The same, if the cache has them all. */
  cachedPages(share: Share): Rendering | undefined {
    const parts: Rendering[] = [];
    for (const route of this.#routesIn(share)) {
      const { known, files, isWhole } = this.#lookUp(route);
      if (!known || !isWhole) return undefined;
      parts.push({ ...known.rendering, files });
    }
    return joined(parts);
  }

  /** Quicker than `cachedPages`, and true only if a page is sure to be missing. */
  hasNewSubject(share: Share): boolean {
    return this.#routesIn(share).some((route) => !this.#pageCache.knows(route));
  }

  /** The files that belong to no page. */
  others(): Promise<Rendering> {
    return this.#means.make(this.#outputs.others(), this.#site);
  }

  #routesIn(share: Share): ReleasePage[] {
    const [from, to] = share.map((fraction) => Math.round(fraction * this.#families.length));
    return this.#families.slice(from, to).flat();
  }

  /** `files` are those that the cache has, of the ones that this release needs. */
  #lookUp(route: ReleasePage, isRepair = false) {
    const known = isRepair ? undefined : this.#pageCache.find(route);
    const paths = this.#outputs.ofPage(route).outputs.map(([path]) => path);
    const files = new Map([...(known?.rendering.files ?? [])].filter(([at]) => paths.includes(at)));
    return { known, files, isWhole: files.size === paths.length };
  }

  async #page(route: ReleasePage, isRepair?: boolean): Promise<Rendering> {
    const { cache, warn, make } = this.#means;
    const { known, files, isWhole } = this.#lookUp(route, isRepair);
    if (known && isWhole) return { ...known.rendering, files };

    // A page that is known from an older release lacks only its twin, which the latest needs.
    const { context, questions } = this.#inputs.watch(warn);
    const page = this.#outputs.ofPage(route, context);
    const storeTopics = () => cache.contents.add(Buffer.from(JSON.stringify(page.topics())));
    const topics = known?.rendering.topics ?? new Map([[route.path, storeTopics()]]);
    const missing = page.outputs.filter(([path]) => !files.has(path));
    const added = await withKeptRuns(
      cache,
      this.#outputs.context.info.providerRoot + route.path,
      (recall) => make(missing, this.#site, recall),
    );
    const whole = joined([known?.rendering ?? [], added].flat());
    const asked = [...(known?.questions ?? []), ...questions()];
    const warnings = distinct(whole.warnings);
    return this.#pageCache.add(route, asked, { ...whole, topics, warnings });
  }
}
