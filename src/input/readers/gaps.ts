import type { Part } from '../../model/aspects.ts';
import { knownAs, partsOf } from '../../model/knowledge.ts';
import type { Release } from '../../model/release.ts';

/** What a release may have, though the program that read it could not say. */
export interface Gap {
  message: string;
  /** What the program never reports. Without it, any symbol may be missing. */
  parts?: Part[];
}

export function recordGap(release: Release, gap: Gap | undefined): void {
  if (!gap) return;
  // A newer program may report a part after all.
  const reported = new Set(release.symbols.flatMap(partsOf));
  const unknown = gap.parts?.filter((part) => !reported.has(part)) ?? ['symbols' as const];
  release.known = { ...release.known, ...knownAs('unknown', unknown), limit: gap.message };
}
