import { ecosystemOf } from '../../ecosystems/index.ts';
import type { Release } from '../../model/release.ts';

/** What a verdict on files leaves open. */
export function beyondSchemas(
  releases: (Pick<Release, 'ecosystem'> & Partial<Pick<Release, 'symbols'>>)[],
): string {
  const ecosystems = releases.flatMap((it) =>
    it.symbols?.length ? it.symbols.map((symbol) => ecosystemOf(it, symbol)) : ecosystemOf(it),
  );
  const beyond = new Set(ecosystems.map((it) => it.beyondSchema));
  return `A schema cannot show ${[...beyond].join(', nor ')}.`;
}
