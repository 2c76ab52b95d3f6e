// A page is made from a watched release, which notes what the page asks of it. Another release that
// gives the same answers has the same page.
import { ensure, memoize, type Store } from './maps.ts';
import { sortedByKey } from './order.ts';
import type { Release } from './release.ts';

/** For each kind of question, all that it was asked about. Plain data. */
export type Questions = [kind: string, about: unknown[]][];

/** Questions, each once. */
export class Asked {
  readonly #kinds = new Map<string, Map<string, unknown>>();

  note(kind: string, about?: unknown): void {
    const text = typeof about === 'string' ? about : JSON.stringify(about ?? null);
    this.#about(kind).set(text, about);
  }

  include(other: Asked): void {
    other.#kinds.forEach((abouts, kind) => {
      const own = this.#about(kind);
      abouts.forEach((about, text) => own.set(text, about));
    });
  }

  #about(kind: string): Map<string, unknown> {
    return this.#kinds.get(kind) ?? ensure(this.#kinds, kind, () => new Map());
  }

  /** Sorted, since the order of asking does not matter. */
  list(): Questions {
    return sortedByKey(this.#kinds).map(([kind, abouts]) => [
      kind,
      sortedByKey(abouts).map(([, about]) => about),
    ]);
  }
}

export interface Watch<Source = Release> {
  /** The original, which notes nothing. */
  unwatched: Source;
  asked: Asked;
}

const watches = new WeakMap<Release, Watch>();

export function watchOf(release: Release): Watch | undefined {
  return watches.get(release);
}

/** These change often, so a page depends on one only if it reads it. It depends on all others. */
const changingFields: (keyof Release)[] = [
  'symbols',
  'types',
  'configuration',
  'articles',
  'pictures',
  'files',
  'logo',
  'description',
  'schemaDescription',
  'summary',
  'sections',
  'spareSamples',
  'version',
  'date',
  'origin',
  'notes',
  'file',
  'schemaFile',
];

/** The kind of question that reading one of those counts as. */
export const fieldQuestion = 'field';

const notingFields = Object.fromEntries(
  changingFields.map((field) => {
    function get(this: Release) {
      const watch = watches.get(this);
      watch?.asked.note(fieldQuestion, field);
      return watch?.unwatched[field];
    }
    return [field, { get, enumerable: true }];
  }),
);

export const steadyFieldsOf = memoize((release: Release): Partial<Release> =>
  Object.fromEntries(Object.entries(release).filter(([field]) => !(field in notingFields))),
);

/** The same release, for one page. */
export function watched(unwatched: Release, asked: Asked): Release {
  // Node 20 gives a spread copy a new shape with each field that is added.
  const steady = Object.assign({}, steadyFieldsOf(unwatched));
  const release = Object.defineProperties(steady, notingFields) as Release;
  watches.set(release, { unwatched, asked });
  return release;
}

export interface Shared<Value> {
  value: Value;
  /** What making it asked. Unknown, if it was made from an unwatched release. */
  asked?: Asked;
}

/** As `ensure`, for what one page makes and others use. Each then asks all that making it asked. */
export function shared<Key, Value>(
  release: Release,
  memo: Store<Key, Shared<Value>>,
  key: Key,
  make: () => Value,
): Value {
  const watch = watches.get(release);
  if (!watch) return ensure(memo, key, () => ({ value: make() })).value;
  const byPage = watch.asked;
  const known = memo.get(key);
  if (known?.asked) {
    byPage.include(known.asked);
    return known.value;
  }
  const asked = new Asked();
  watch.asked = asked;
  try {
    const value = make();
    memo.set(key, { value, asked });
    return value;
  } finally {
    watch.asked = byPage;
    byPage.include(asked);
  }
}
