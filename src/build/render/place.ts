import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { PlannedRelease } from '../site-plan.ts';

/** Copies a release's rendered files to each of its addresses, with their links pointing there. */
export function placeRelease(
  renderedDir: string,
  release: PlannedRelease,
  site: { dir: string; base: string },
): void {
  const paths = [release.path, release.latestPath ?? []].flat();
  for (const entry of readdirSync(renderedDir, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    // Addresses are ASCII, so the bytes need no decoding.
    const content = readFileSync(file, 'latin1');
    for (const path of paths) {
      const target = join(site.dir, path, relative(renderedDir, file));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(
        target,
        content.replaceAll(release.subject.root, () => site.base + path),
        'latin1',
      );
    }
  }
}
