import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import { renewedMilliseconds } from '../cache/work-files.ts';
import type { Unit } from '../plan/units.ts';
import { foldersOf } from './addresses.ts';
import { type Rendering, bareUnit } from './rendering.ts';

interface Entry {
  key: string;
  rendering: Rendering;
  /** When its files and pages were last kept from the sweep. */
  keptAt: number;
}

/** A unit's new rendering takes the place of its last, so the cache grows only by what changed. */
export class UnitCache {
  readonly #cache: Cache;
  readonly #site: Site;

  constructor(cache: Cache, site: Site) {
    this.#cache = cache;
    this.#site = site;
  }

  find(unit: Unit): Rendering | undefined {
    const last = this.#cache.get(this.#entryOf(unit)) as Entry | undefined;
    if (!last || last.key !== this.#cache.keyOf(bareUnit(unit))) return undefined;
    if (Date.now() - last.keptAt > renewedMilliseconds) this.add(unit, last.rendering);
    return last.rendering;
  }

  /** Whether a build has rendered it before, even from other inputs. */
  hasSeen(unit: Unit): boolean {
    return this.#cache.keep(this.#entryOf(unit));
  }

  add(unit: Unit, rendering: Rendering): void {
    // A file that is linked from the last site is not read, and would seem unused.
    for (const digest of [...rendering.files.values(), ...rendering.topics.values()])
      this.#cache.contents.keep(digest);
    for (const entry of rendering.entries) this.#cache.keep(entry);
    const key = this.#cache.keyOf(bareUnit(unit));
    this.#cache.set(this.#entryOf(unit), { key, rendering, keptAt: Date.now() } satisfies Entry);
  }

  #entryOf(unit: Unit): string {
    return this.#cache.keyOf([this.#site, unit.kind, foldersOf(unit, this.#site.base)[0]]);
  }
}
