// A page depends on all that it reads of a watched release. Through a question it depends on the
// answer alone. So whatever takes a whole release to work out is a question or a `releaseFact`.
import { memoize } from './maps.ts';
import { skeletonReaders } from './skeleton.ts';
import type { Release } from './release.ts';
import { type Watch, watchOf } from './watch.ts';

/** The kinds of question that a page may ask of a `Source`, such as its release. */
export class QuestionKinds<Source> {
  readonly #answerers = new Map<string, (source: Source, about: never) => unknown>();
  readonly #watchOf: (source: Source) => Watch<Source> | undefined;

  constructor(watchOf: (source: Source) => Watch<Source> | undefined) {
    this.#watchOf = watchOf;
  }

  /**
   * Gives the function that asks. `answer` may read anything, but takes and gives plain data. It is
   * also run on other releases, so it must not warn, nor fail where they lack what `about` names.
   */
  define<Answer, About = void>(kind: string, answer: (source: Source, about: About) => Answer) {
    if (this.#answerers.has(kind)) throw new Error(`The question "${kind}" is defined twice.`);
    this.#answerers.set(kind, answer);
    return (source: Source, about: About): Answer => {
      const watch = this.#watchOf(source);
      watch?.asked.note(kind, about);
      return answer(watch?.unwatched ?? source, about);
    };
  }

  /** For asking a stored question again. Nothing, if its kind is not one of these. */
  answerer(kind: string, source: Source): ((about: unknown) => unknown) | undefined {
    const answer = this.#answerers.get(kind);
    return answer && ((about) => answer(source, about as never));
  }
}

export const releaseQuestions = new QuestionKinds(watchOf);

/** A table of plain data that takes a whole release to make, and that is read one row at a time. */
export function releaseFact<Answer>(
  kind: string,
  tabulate: (release: Release) => Map<string, Answer>,
) {
  const tableOf = memoize(tabulate);
  return releaseQuestions.define(kind, (release, key: string) => {
    const reader = skeletonReaders.get(release);
    return reader ? reader.fact(kind, key, () => tableOf(release)) : tableOf(release).get(key);
  });
}
