import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const marker = z.object({ base: z.string().regex(/^\/([^/\\]+\/)*$/) });

export function holdsSite(dir: string): boolean {
  return existsSync(join(dir, '.provdoc-site.json')) || existsSync(join(dir, 'index.html'));
}

/** The path that a site was built for. Some upload tools drop the dotfile that records it. */
export function baseOf(dir: string): string {
  try {
    return marker.parse(JSON.parse(readFileSync(join(dir, '.provdoc-site.json'), 'utf8'))).base;
  } catch {
    return '/';
  }
}
