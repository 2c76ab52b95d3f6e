/** Seeded choices. Pairs are made by editing a schema, which fast-check's generators fit badly. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Mulberry32. */
  #next(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(share: number): boolean {
    return this.#next() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#next() * items.length)];
  }

  /** At least one of the items, in their order. */
  some<Item>(items: readonly Item[]): Item[] {
    const certain = this.pick(items);
    return items.filter((item) => item === certain || this.chance(0.3));
  }

  times<Item>(counts: number[], make: () => Item): Item[] {
    return Array.from({ length: this.pick(counts) }, make);
  }
}
