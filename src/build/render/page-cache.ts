// A release's page is looked up by what it depends on, and made only if no release has made it.
import type { PageInputs } from '../../document/page-inputs.ts';
import type { Questions } from '../../model/watch.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import { digestOf } from '../cache/work-files.ts';
import type { Rendering } from './rendering.ts';

/** One way in which a page came out. */
interface Variant {
  questions: Questions;
  key: string;
  rendering: Rendering;
}

/** A subject has a variant for each set of answers that its questions got. */
const mostVariants = 8;

export class PageCache {
  readonly #cache: Cache;
  readonly #siteKey: string;
  readonly #inputs: PageInputs;

  constructor(cache: Cache, site: Site, inputs: PageInputs) {
    this.#cache = cache;
    this.#siteKey = cache.keyOf(site);
    this.#inputs = inputs;
  }

  find(route: ReleasePage): Variant | undefined {
    return this.#variantsAt(this.#entryOf(route)).find(
      ({ questions, key }) => this.#inputs.keyOf(route, questions) === key,
    );
  }

  /** Whether any page with its subject has been made. */
  knows(route: ReleasePage): boolean {
    return this.#cache.keep(this.#entryOf(route));
  }

  add(route: ReleasePage, questions: Questions, made: Rendering): Rendering {
    const entry = this.#entryOf(route);
    const key = this.#inputs.keyOf(route, questions);
    const rendering = { ...made, entries: [entry] };
    const others = this.#variantsAt(entry).filter((variant) => variant.key !== key);
    this.#cache.set(entry, [{ questions, key, rendering }, ...others].slice(0, mostVariants));
    return rendering;
  }

  #entryOf(route: ReleasePage): string {
    return digestOf(this.#siteKey + this.#inputs.subjectOf(route));
  }

  #variantsAt(entry: string): Variant[] {
    return (this.#cache.get(entry) as Variant[] | undefined) ?? [];
  }
}
