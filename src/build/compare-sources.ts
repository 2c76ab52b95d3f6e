import { compareSides, type Comparison, sideOf } from '../diff/providers.ts';
import { readSource } from '../input/read-sources.ts';
import type { Reporter } from '../model/reporter.ts';

/** Compares two SOURCEs, each of which holds one release of each of its providers. */
export async function compareSources(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  cwd = process.cwd(),
): Promise<Comparison[]> {
  const before = sideOf('OLD', await readSource(oldSource, reporter, { cwd }));
  return compareSides(before, sideOf('NEW', await readSource(newSource, reporter, { cwd })));
}
