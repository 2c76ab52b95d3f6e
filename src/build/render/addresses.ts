import { basename } from 'node:path';
import { escapeAttribute } from 'entities/escape';
import type { Problem } from '../../model/problem.ts';
import { missingParameter } from '../../routes/names.ts';
import { encodeSteps } from '../../routes/repository-links.ts';
import { modelFile, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { isOnlyBelowLatest } from '../../routes/text-routes.ts';
import { borrowingPage, type Holder } from '../../site/borrowing-page.ts';
import { fillIn, type Fillings, type ReleaseRole } from '../../site/placeholders.ts';
import type { Address, ReleaseUnit, Unit } from '../plan/units.ts';

/** A file of the site. Its bytes depend on nothing else, so an unchanged one is not made again. */
export interface Placement {
  /** Below the site's base. */
  path: string;
  /** Of the rendered bytes. */
  digest: string;
  /** What a release's rendering left open, as plain JSON. */
  blanks?: { fillings: Fillings; role?: ReleaseRole; holder?: Holder };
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
  newer: NewerRelease[],
): Placement[] {
  const folder = unit.kind === 'comparison' ? unit.path : '';
  return [...files].flatMap(([file, digest]) => {
    if (unit.kind !== 'release') return { path: folder + file, digest };
    return unit.addresses.flatMap((at) => {
      if (at === unit.addresses[1] ? file === modelFile : isOnlyBelowLatest(file)) return [];
      const role = file.endsWith('.html') ? at.role : undefined;
      const holder = role && unit.isOlder ? holderOf(file, digest, newer) : undefined;
      const blanks = { fillings: fillingsOf(unit, at, file), role, holder };
      return { path: at.path + file, digest, blanks: file === modelFile ? undefined : blanks };
    });
  });
}

/** The first that has the page is whole, since none before it could lend it. */
function holderOf(file: string, digest: string, newer: NewerRelease[]): Holder | undefined {
  const { unit } = newer.find(({ files }) => files.get(file) === digest) ?? {};
  const path = folderOf(file);
  return unit && { providerRoot: unit.input.providerRoot, path, fillings: fillingsOf(unit) };
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1);
}

/** What the placeholders stand for in one of a release's files. */
function fillingsOf(unit: ReleaseUnit, at: Address = unit.addresses[0], file = ''): Fillings {
  const { version, ref = '', providerRoot } = unit.input;
  const pagePath = folderOf(file);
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

/** The rendered bytes as they stand at one address. */
export function addressed(bytes: Uint8Array, { blanks }: Placement): Uint8Array {
  if (!blanks) return bytes;
  const { fillings, role, holder } = blanks;
  return (holder && borrowingPage(bytes, fillings, holder)) ?? fillIn(bytes, fillings, role);
}
