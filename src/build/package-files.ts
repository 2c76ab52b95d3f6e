import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where provdoc is installed. It may be read-only. */
export const packageDir = fileURLToPath(new URL('../../', import.meta.url));

export const { version } = createRequire(packageDir)('./package.json') as { version: string };

/** The files below a folder, sorted, relative to it and with `/` between segments. */
export function filesBelow(dir: string): string[] {
  const below = (prefix: string): string[] =>
    readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return below(`${prefix}${entry.name}/`);
      return entry.isFile() ? prefix + entry.name : [];
    });
  return below('').sort();
}
