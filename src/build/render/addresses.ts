import { basename } from 'node:path';
import { escapeAttribute } from 'entities/escape';
import type { Problem } from '../../model/problem.ts';
import { missingParameter } from '../../routes/names.ts';
import { encodeSteps } from '../../routes/repository-links.ts';
import { modelFile, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { isOnlyBelowLatest } from '../../routes/text-routes.ts';
import { fillIn, type Fillings } from '../../site/placeholders.ts';
import type { Address, ReleaseUnit, Unit } from '../plan/units.ts';

export type FileList = Iterable<[path: string, content: Uint8Array]>;

/** The folders below the site's base in which a unit has files. */
export function foldersOf(unit: Unit, base: string): string[] {
  switch (unit.kind) {
    case 'release':
      return unit.addresses.map(({ path }) => path);
    case 'comparison':
      return [unit.path];
    case 'names':
      return [unit.input.root.slice(base.length) + sitePaths.nameIndex];
    case 'search':
      return [sitePaths.nameIndex, sitePaths.fullTextIndex];
    case 'site':
      return [''];
  }
}

/** A unit's files at each of its addresses, by their paths below the site's base. */
export function* filesAtAddresses(files: FileList, unit: Unit): FileList {
  if (unit.kind === 'release') for (const at of unit.addresses) yield* stamp(files, unit, at);
  else if (unit.kind !== 'comparison') yield* files;
  else for (const [file, content] of files) yield [unit.path + file, content];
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

/** Fills in what a release's rendering left open. */
function* stamp(files: FileList, unit: ReleaseUnit, at: Address): FileList {
  const isLatest = at === unit.addresses[1];
  for (const [file, bytes] of files) {
    if (isLatest ? file === modelFile : isOnlyBelowLatest(file)) continue;
    const role = file.endsWith('.html') ? at.role : undefined;
    const isPacked = file === modelFile;
    yield [at.path + file, isPacked ? bytes : fillIn(bytes, fillingsOf(unit, at, file), role)];
  }
}
