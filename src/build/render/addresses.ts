import { basename } from 'node:path';
import { escapeAttribute } from 'entities/escape';
import type { Problem } from '../../model/problem.ts';
import { missingParameter } from '../../routes/names.ts';
import { encodeSteps } from '../../routes/repository-links.ts';
import { modelFile, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { isOnlyBelowLatest } from '../../routes/text-routes.ts';
import { fillIn, type Fillings, type ReleaseRole } from '../../site/placeholders.ts';
import type { Address, ReleaseUnit, Unit } from '../plan/units.ts';

/** A file of the site. Its bytes depend on nothing else, so an unchanged one is not made again. */
export interface Placement {
  /** Below the site's base. */
  path: string;
  /** Of the rendered bytes. */
  digest: string;
  /** What a release's rendering left open, as plain JSON. */
  stamp?: { fillings: Fillings; role?: ReleaseRole };
}

/** A release of the same provider, with the digest of each of its files by its path. */
export interface NewerRelease {
  unit: ReleaseUnit;
  files: Map<string, string>;
}

/** The folders below the site's base in which a unit has files. */
export function foldersOf(unit: Unit, base: string): string[] {
  switch (unit.kind) {
    case 'release':
      return unit.addresses.map(({ path }) => path);
    case 'comparison':
      return [unit.path];
    case 'names':
      return [unit.input.root.slice(base.length) + sitePaths.nameIndex, sitePaths.nameIndex];
    case 'search':
      return [sitePaths.nameIndex, sitePaths.fullTextIndex];
    case 'site':
      return [''];
  }
}

/**
 * Some of a unit's files at each of its addresses. `newer` has the provider's releases that were
 * placed before it: the latest, and then the others from the newest down.
 */
export function placementsOf(
  files: Map<string, string>,
  unit: Unit,
  _newer: NewerRelease[],
): Placement[] {
  const folder = unit.kind === 'comparison' ? unit.path : '';
  return [...files].flatMap(([file, digest]) => {
    if (unit.kind !== 'release') return { path: folder + file, digest };
    return unit.addresses.flatMap((at) => {
      if (at === unit.addresses[1] ? file === modelFile : isOnlyBelowLatest(file)) return [];
      const role = file.endsWith('.html') ? at.role : undefined;
      const stamp = file === modelFile ? undefined : { fillings: fillingsOf(unit, at, file), role };
      return { path: at.path + file, digest, stamp };
    });
  });
}

/** What the placeholders stand for in one of a release's files. */
export function fillingsOf(
  unit: ReleaseUnit,
  at: Address = unit.addresses[0],
  file = '',
): Fillings {
  const { version, ref = '', providerRoot } = unit.input;
  const pagePath = file.slice(0, file.lastIndexOf('/') + 1);
  const inLatest =
    unit.inLatest.get(pagePath) ?? `?${missingParameter}=${encodeURIComponent(basename(pagePath))}`;
  return {
    folder: basename(at.path),
    version,
    ref: encodeSteps(ref),
    latestPage: providerRoot + providerPaths.latest + inLatest,
    upgrade: escapeAttribute(unit.upgradeHref ?? ''),
  };
}

/** A warning that came from rendering names the release by a placeholder, too. */
export function filledProblem(problem: Problem, unit: ReleaseUnit): Problem {
  const filled = fillIn(Buffer.from(JSON.stringify(problem)), fillingsOf(unit));
  return JSON.parse(filled.toString()) as Problem;
}

export function stamped(bytes: Uint8Array, { stamp }: Placement): Uint8Array {
  return stamp ? fillIn(bytes, stamp.fillings, stamp.role) : bytes;
}
