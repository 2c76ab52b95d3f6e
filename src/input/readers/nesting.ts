import { InputError, type Problem } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import { maxNesting } from '../../values/tree.ts';

/** The levels of the model between a symbol and the type or default of one of its properties. */
const ownLevels = 8;

export function nestingError(where: Pick<Problem, 'file' | 'place'>): InputError {
  return new InputError({
    ...where,
    message: `Values are nested more than ${maxNesting} deep.`,
    hint: 'Give the inner shapes names of their own, and refer to those.',
  });
}

/** Refuses what nests where no parser counts, such as a default, a module or a chain of aliases. */
export function withinNestingLimit(file: string | undefined, read: () => Release[]): Release[] {
  let releases: Release[];
  try {
    releases = read();
  } catch (error) {
    const isOverflow = error instanceof RangeError && error.message.includes('call stack');
    throw isOverflow ? nestingError({ file }) : error;
  }
  for (const { symbols, types, configuration } of releases) {
    const culprit = [...symbols, ...types, ...configuration].find(
      (member) =>
        exceeds(member, maxNesting + ownLevels) ||
        ('module' in member && member.module.split('/').length > maxNesting),
    );
    if (culprit) throw nestingError({ file, place: culprit.name });
  }
  return releases;
}

function exceeds(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => exceeds(item, levels - 1));
  for (const key in value) if (exceeds(value[key as keyof object], levels - 1)) return true;
  return false;
}
