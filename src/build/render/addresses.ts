import { basename } from 'node:path';
import { escapeAttribute } from 'entities/escape';
import { missingParameter } from '../../routes/names.ts';
import { modelFile, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { isOnlyBelowLatest } from '../../routes/text-routes.ts';
import { keepRole, latestPagePlaceholder, upgradePlaceholder } from '../../site/release-roles.ts';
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
export function* filesAtAddresses(files: FileList, unit: Unit, base: string): FileList {
  if (unit.kind === 'release') for (const at of unit.addresses) yield* stamp(files, unit, at, base);
  else if (unit.kind !== 'comparison') yield* files;
  else for (const [file, content] of files) yield [unit.path + file, content];
}

/** Fills in what a release's rendering left open. */
function* stamp(files: FileList, unit: ReleaseUnit, at: Address, base: string): FileList {
  const { root, providerRoot } = unit.input;
  const isLatest = base + at.path === providerRoot + providerPaths.latest;
  for (const [file, bytes] of files) {
    if (isLatest ? file === modelFile : isOnlyBelowLatest(file)) continue;
    const pagePath = file.slice(0, -basename(file).length);
    const inLatest =
      unit.inLatest.get(pagePath) ??
      `?${missingParameter}=${encodeURIComponent(basename(pagePath))}`;
    // Addresses are ASCII, so the bytes need no decoding.
    const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
    const stamped = keepRole(content, root, at.role)
      .replaceAll(latestPagePlaceholder(root), () => providerRoot + providerPaths.latest + inLatest)
      .replaceAll(upgradePlaceholder(root), () => escapeAttribute(unit.upgradeHref ?? ''))
      .replaceAll(root, () => base + at.path);
    yield [at.path + file, Buffer.from(stamped, 'latin1')];
  }
}
