import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { missingParameter } from '../../routes/names.ts';
import { providerPaths } from '../../routes/site-routes.ts';
import { keepRole, latestPagePlaceholder } from '../../views/release-roles.ts';
import type { Address, ReleaseUnit, RenderUnit } from '../plan/units.ts';

/** Copies a unit's rendered files to each of its addresses. */
export function placeUnit(
  renderedDir: string,
  unit: RenderUnit,
  site: { dir: string; base: string },
): void {
  for (const entry of readdirSync(renderedDir, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = relative(renderedDir, file).replaceAll(sep, '/');
    // Addresses are ASCII, so the bytes need no decoding.
    const content = readFileSync(file, 'latin1');
    const write = (folder: string, text: string) => {
      const target = join(site.dir, folder, path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text, 'latin1');
    };
    if (unit.kind === 'comparison') write(unit.path, content);
    else for (const at of unit.addresses) write(at.path, stamp(content, path, unit, at, site.base));
  }
}

/** Fills in what a release's rendering left open. */
function stamp(
  content: string,
  file: string,
  unit: ReleaseUnit,
  at: Address,
  base: string,
): string {
  const { root, providerRoot } = unit.subject;
  const pagePath = file.slice(0, -basename(file).length);
  const inLatest = unit.latestPages.has(pagePath)
    ? pagePath
    : `?${missingParameter}=${encodeURIComponent(basename(pagePath))}`;
  return keepRole(content, root, at.role)
    .replaceAll(latestPagePlaceholder(root), () => providerRoot + providerPaths.latest + inLatest)
    .replaceAll(root, () => base + at.path);
}
