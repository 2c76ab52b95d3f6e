import { olderReleaseFiles, searchFiles } from '../../writers/search/index.ts';
import { comparisonOpener, openRelease } from '../plan/documents.ts';
import type { Files, IndexUnit } from '../plan/units.ts';

/** An index's files, by their paths below the site's base. It needs no Astro. */
export async function renderIndex(unit: IndexUnit, base: string): Promise<Files> {
  if (unit.kind === 'names') return olderReleaseFiles(base, openRelease(unit.input));
  const { guides, providers, comparisons } = unit.input;
  const openComparison = comparisonOpener();
  return searchFiles(base, {
    guides,
    providers: providers.map(({ latest, older }) => ({
      open: () => openRelease(latest),
      older: older.map(({ release, ...rest }) => ({
        ...rest,
        info: release,
        open: () => openRelease(release),
      })),
    })),
    comparisons: comparisons.map((comparison) => () => openComparison(comparison)),
  });
}
