import { setImmediate } from 'node:timers/promises';

/** Hands out each item once: of those that are ready, the first. */
export class ReadyQueue<Item> {
  readonly #left: { item: Promise<Item>; settled: Promise<unknown>; isReady: boolean }[];

  constructor(items: Promise<Item>[]) {
    this.#left = items.map((item) => {
      const settled: Promise<unknown> = Promise.allSettled([item]).then(
        () => (entry.isReady = true),
      );
      const entry = { item, settled, isReady: false };
      return entry;
    });
  }

  /** Nothing, once no more than `spared` are left. */
  async take(spared = 0): Promise<Item | undefined> {
    // What has just been done may make an earlier item ready.
    if (this.#left.length > spared) await setImmediate();
    while (this.#left.length > spared) {
      const at = this.#left.findIndex(({ isReady }) => isReady);
      if (at >= 0) return this.#left.splice(at, 1)[0]?.item;
      await Promise.race(this.#left.map(({ settled }) => settled));
    }
    return undefined;
  }
}
