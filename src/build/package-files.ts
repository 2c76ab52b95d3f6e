import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where provdoc is installed. It may be read-only. */
export const packageDir = fileURLToPath(new URL('../../', import.meta.url));

export const { version } = createRequire(packageDir)('./package.json') as { version: string };

/** The files below a folder, sorted, relative to it and with `/` between segments. */
export function filesBelow(dir: string): string[] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}
