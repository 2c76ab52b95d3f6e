import { ecosystemOf } from '../../ecosystems/index.ts';
import type { Release } from '../../model/release.ts';

/** What a verdict on files leaves open. */
export function beyondSchemas(releases: Pick<Release, 'ecosystem'>[]): string {
  const beyond = new Set(releases.map((release) => ecosystemOf(release).beyondSchema));
  return `A schema cannot show ${[...beyond].join(', nor ')}.`;
}
