import { isProved } from '../../model/knowledge.ts';
import { withoutControls } from '../../model/controls.ts';
import { allProperties, callsOf, isResource } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { Described } from '../../model/sections.ts';
import { readDescription } from '../../prose/sections.ts';
import type { Overlay } from './overlay.ts';

/** Comes first, so that no later step looks for examples in a schema's Markdown. */
export function readDescriptions(release: Release): void {
  const methods = release.symbols.filter(isResource).flatMap((resource) => resource.methods);
  const subjects: Described[] = [release, ...release.symbols, ...methods];
  for (const subject of subjects) {
    const text = subject.description ?? '';
    const { description, sections } = readDescription(text, { kind: 'schema' });
    if (!sections) continue;
    subject.description = description;
    subject.sections = [...sections, ...(subject.sections ?? [])];
  }
}

/** Lets the release be compared with one that came without docs. */
export function keepingSchemaDescriptions(addDocs: Overlay): Overlay {
  return (release, input) => {
    const subjects: Described[] = [release, ...release.symbols, ...allProperties(release)];
    const originals = subjects.map(({ description }) => description);
    addDocs(release, input);
    if (!isProved('undocumented', release)) return;
    for (const [at, subject] of subjects.entries()) {
      if (subject.description !== originals[at]) subject.schemaDescription = originals[at] ?? '';
    }
  };
}

const fields = [
  'description',
  'schemaDescription',
  'deprecation',
  'summary',
  'attribution',
  'title',
  'category',
] as const;
type Worded = Partial<Record<(typeof fields)[number], string>>;

/** Comes last, when every escape has been read. Names and values keep their control characters. */
export function cleanProse(release: Release): void {
  const { articles = [], symbols, types } = release;
  const subjects: Worded[] = [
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
