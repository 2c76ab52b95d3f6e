// @ts-check
// Plain JavaScript, as it runs before anything is compiled.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ownFingerprint, packageDir } from './program.js';

export const cacheDir = join(packageDir, 'node_modules', '.cache', 'provdoc');

/**
 * The bundle of one part of the package, for `loadBundle`. A packed tarball has them in `lib/`.
 * A clone or an install from git compiles them when they are first needed, because pnpm refuses a
 * git dependency that has a build step.
 * @param {'code' | 'site'} part
 * @returns {Promise<string>}
 */
export async function compiledFile(part) {
  let dir = join(packageDir, 'lib');
  if (!existsSync(dir)) dir = join(cacheDir, `${ownFingerprint(cacheDir).digest}-${part}`);
  if (!existsSync(dir)) dir = await (await import('./index.js')).compileInto(dir, part);
  return join(dir, `${part}.js`);
}
