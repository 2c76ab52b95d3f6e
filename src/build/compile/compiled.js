// @ts-check
// Plain JavaScript, as it runs before anything is compiled.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';

const packageDir = fileURLToPath(new URL('../../../', import.meta.url));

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
  if (!existsSync(dir))
    dir = join(packageDir, 'node_modules', '.cache', 'provdoc', `${sourceStamp()}-${part}`);
  if (!existsSync(dir)) dir = await (await import('./index.js')).compileInto(dir, part);
  return pathToFileURL(join(dir, entry === 'site' ? 'site/entry.mjs' : `${entry}.mjs`)).href;
}

/** Changes when a source file or a dependency does, or when the package moves. */
function sourceStamp() {
  const sources = readdirSync(join(packageDir, 'src'), { recursive: true, encoding: 'utf8' });
  const files = [
    'node_modules/.package-lock.json',
    'astro.config.mjs',
    ...sources.map((file) => `src/${file}`),
  ];
  const states = files.map((file) => {
    const stats = statSync(packageDir + file, { throwIfNoEntry: false });
    return `${file} ${stats?.size} ${stats?.mtimeMs}`;
  });
  return crc32(packageDir + states.join()).toString(16);
}
