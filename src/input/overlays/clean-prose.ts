import { withoutControls } from '../../model/controls.ts';
import { allProperties, callsOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';

const fields = ['description', 'deprecation', 'summary', 'title', 'category'] as const;
type Described = Partial<Record<(typeof fields)[number], string>>;

/** Comes last, when every escape has been read. Names and values keep their control characters. */
export function cleanProse(release: Release): void {
  const { articles = [], symbols, types } = release;
  const subjects: Described[] = [
    release,
    ...articles,
    ...symbols,
    ...symbols.flatMap(callsOf),
    ...types,
    ...types.flatMap((type) => (type.kind === 'enum' ? type.members : [])),
    ...allProperties(release),
  ];
  for (const subject of subjects) {
    for (const field of fields) {
      const text = subject[field];
      if (text) subject[field] = withoutControls(text);
    }
  }
}
