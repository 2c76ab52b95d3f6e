import { withoutControls } from '../../../model/controls.ts';
import type { Release } from '../../../model/release.ts';
import type { SpareSample } from '../../../model/sections.ts';
import type { Resource } from '../../../model/symbol.ts';
import { pathsSetIn, type Sample } from './choice.ts';

/** Of the samples that are not shown, the shortest that sets each further property. */
export function spareSamples(
  { shown, others }: Record<'shown' | 'others', Sample[]>,
  release: Release,
  kind: Resource,
): SpareSample[] {
  const pathsOf = ({ value }: Sample) => [
    ...new Map(pathsSetIn(value, kind.inputs, release)).keys(),
  ];
  const seen = new Set(shown.flatMap(pathsOf));
  const spares: SpareSample[] = [];
  for (const sample of others.toSorted((a, b) => a.code.length - b.code.length)) {
    const further = sample.fits ? pathsOf(sample).filter((path) => !seen.has(path)) : [];
    if (further.length > 0)
      spares.push({ file: sample.file.path, code: withoutControls(sample.code) });
    for (const path of further) seen.add(path);
  }
  return spares;
}
