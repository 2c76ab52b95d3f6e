// @ts-check
// Plain JavaScript, as it runs before anything is compiled.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { digestOf, ownFingerprint, packageDir } from './program.js';

/**
 * The address of one of the package's entries as JavaScript. A packed tarball has them in `lib/`.
 * A clone or an install from git compiles them when they are first needed, because pnpm refuses a
 * git dependency that has a build step.
 * @param {'cli' | 'api' | 'worker' | 'site'} entry
 * @returns {Promise<string>}
 */
export async function compiledUrl(entry) {
  const part = entry === 'site' ? 'site' : 'code';
  let dir = join(packageDir, 'lib');
  if (!existsSync(dir)) {
    const cacheDir = join(packageDir, 'node_modules', '.cache', 'provdoc');
    const { digest, paths } = ownFingerprint(cacheDir);
    // Such code names the package and its dependencies by their paths.
    dir = join(cacheDir, `${digestOf(digest + paths.join())}-${part}`);
  }
  if (!existsSync(dir)) dir = await (await import('./index.js')).compileInto(dir, part);
  return pathToFileURL(join(dir, entry === 'site' ? 'site/entry.mjs' : `${entry}.mjs`)).href;
}
