import { basename, join } from 'node:path';
import { escapeAttribute } from 'entities/escape';
import { modelFile } from '../../routes/change-paths.ts';
import { missingParameter } from '../../routes/names.ts';
import { providerPaths } from '../../routes/site-routes.ts';
import { isOnlyBelowLatest } from '../../routes/text-routes.ts';
import { keepRole, latestPagePlaceholder, upgradePlaceholder } from '../../site/release-roles.ts';
import { writeFiles } from '../cache/work-files.ts';
import type { Address, Files, ReleaseUnit, Unit } from '../plan/units.ts';

/** Writes a unit's files to each of its addresses. */
export function placeUnit(files: Files, unit: Unit, site: { dir: string; base: string }): void {
  if (unit.kind !== 'release') {
    writeFiles(unit.kind === 'comparison' ? join(site.dir, unit.path) : site.dir, files);
    return;
  }
  for (const at of unit.addresses)
    writeFiles(join(site.dir, at.path), stamp(files, unit, at, site.base));
}

/** Fills in what a release's rendering left open. */
function* stamp(
  files: Files,
  unit: ReleaseUnit,
  at: Address,
  base: string,
): Iterable<[string, Uint8Array]> {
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
    yield [file, Buffer.from(stamped, 'latin1')];
  }
}
