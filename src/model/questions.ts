// A page is made from a watched release, which notes what the page asks of it. Another release that
// gives the same answers has the same page. A plain memo of a watched release serves one page and
// ties it to all that the memo reads. So what spans a release is a `releaseFact` or a question.
import { ensure, memoize } from './maps.ts';
import { remainders } from './outline.ts';
import type { Release } from './release.ts';

/** By topic, what was asked about. Plain JSON. */
export type Questions = [topic: string, about: unknown[]][];

/** Questions, each once. */
export class Asked {
  readonly #topics = new Map<string, Map<string, unknown>>();

  note(topic: string, about: unknown): void {
    const key = typeof about === 'string' ? about : JSON.stringify(about);
    ensure(this.#topics, topic, () => new Map()).set(key, about);
  }

  include(other: Asked): void {
    for (const [topic, abouts] of other.#topics) {
      const own = ensure(this.#topics, topic, () => new Map());
      for (const [key, about] of abouts) own.set(key, about);
    }
  }

  /** Sorted, since the order of asking does not matter. */
  list(): Questions {
    const sorted = <Value>(map: Map<string, Value>) =>
      [...map].sort(([left], [right]) => (left < right ? -1 : 1));
    return sorted(this.#topics).map(([topic, abouts]) => [
      topic,
      sorted(abouts).map(([, about]) => about),
    ]);
  }
}

export interface Watch {
  /** The release itself. */
  whole: Release;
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

/** The topic under which reading one of those is noted. */
export const fieldTopic = 'field';

const notingFields = Object.fromEntries(
  changingFields.map((field) => {
    function get(this: Release) {
      const watch = watches.get(this);
      watch?.asked.note(fieldTopic, field);
      return watch?.whole[field];
    }
    return [field, { get, enumerable: true }];
  }),
);

export const steadyFieldsOf = memoize((release: Release): Partial<Release> =>
  Object.fromEntries(Object.entries(release).filter(([field]) => !(field in notingFields))),
);

/** The same release, for one page. */
export function watched(whole: Release, asked: Asked): Release {
  const release = Object.defineProperties({ ...steadyFieldsOf(whole) }, notingFields) as Release;
  watches.set(release, { whole, asked });
  return release;
}

/** The kinds of question that a `Subject` answers. */
export class Topics<Subject> {
  readonly answerers = new Map<string, (whole: Subject, about: never) => unknown>();
  readonly #open: (subject: Subject) => { whole: Subject; asked: Asked } | undefined;

  constructor(open: (subject: Subject) => { whole: Subject; asked: Asked } | undefined) {
    this.#open = open;
  }

  /**
   * `answer` may read anything, as a page then depends on its result alone. That and `about` are
   * data. It is asked again of other releases, which may lack what `about` names, and never warns.
   */
  question<About, Answer>(topic: string, answer: (whole: Subject, about: About) => Answer) {
    if (this.answerers.has(topic)) throw new Error(`Two questions have the topic ${topic}.`);
    this.answerers.set(topic, answer);
    return (subject: Subject, about: About): Answer => {
      const watch = this.#open(subject);
      watch?.asked.note(topic, about);
      return answer(watch?.whole ?? subject, about);
    };
  }
}

export const releaseTopics = new Topics(watchOf);

/** A table of plain data that takes a whole release to make, and that is read one row at a time. */
export function releaseFact<Answer>(
  topic: string,
  tabulate: (release: Release) => Map<string, Answer>,
) {
  const tableOf = memoize(tabulate);
  return releaseTopics.question(topic, (release, key: string) => {
    const remainder = remainders.get(release);
    if (!remainder) return tableOf(release).get(key);
    return remainder.fact(topic, key, () => tableOf(release));
  });
}

export interface Kept<Value> {
  value: Value;
  asked?: Asked;
}

/** What one page makes and others use. Each of them has then asked what making it asked. */
export function shared<Key, Value>(
  release: Release,
  cache: Map<Key, Kept<Value>>,
  key: Key,
  make: () => Value,
): Value {
  const watch = watches.get(release);
  if (!watch) return ensure(cache, key, () => ({ value: make() })).value;
  const { asked } = watch;
  const kept = cache.get(key);
  if (kept?.asked) {
    asked.include(kept.asked);
    return kept.value;
  }
  const own = (watch.asked = new Asked());
  try {
    const value = make();
    cache.set(key, { value, asked: own });
    return value;
  } finally {
    (watch.asked = asked).include(own);
  }
}
