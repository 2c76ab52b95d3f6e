import { isResource } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { Described } from '../../model/sections.ts';
import { readDescription } from '../../prose/sections.ts';

/** Comes first, so that no later step looks for examples in a schema's Markdown. */
export function readDescriptions(release: Release): void {
  const methods = release.symbols.filter(isResource).flatMap((resource) => resource.methods);
  const subjects: Described[] = [release, ...release.symbols, ...methods];
  for (const subject of subjects) {
    const { description, sections } = readDescription(subject.description ?? '', {
      kind: 'schema',
    });
    if (!sections) continue;
    subject.description = description;
    subject.sections = [...sections, ...(subject.sections ?? [])];
  }
}
