// @ts-check
// Plain JavaScript, as it runs before anything is compiled.
import { Buffer } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import * as program from './program.js';

const cacheDir = join(program.packageDir, 'node_modules', '.cache', 'provdoc');

/** All bundled code finds the package and its dependencies as if it stood in src/build. */
const bundleUrl = new URL('../', import.meta.url).href;
const requireBeside = createRequire(bundleUrl);

/** These two files run before a bundle does, which asks for them by these names. */
const shared = new Map(
  Object.entries({
    'provdoc:load': { compiledFile, importModule, loadBundle },
    'provdoc:program': program,
  }),
);

/**
 * The bundle of one part of the package, for `loadBundle`. A packed tarball has them in `lib/`.
 * A clone or an install from git compiles them when they are first needed, because pnpm refuses a
 * git dependency that has a build step.
 * @param {'code' | 'site'} part
 * @returns {Promise<string>}
 */
export async function compiledFile(part) {
  let dir = join(program.packageDir, 'lib');
  if (!existsSync(dir)) dir = join(cacheDir, `${program.ownFingerprint(cacheDir).digest}-${part}`);
  if (!existsSync(dir)) dir = await (await import('./index.js')).compileInto(dir, part);
  return join(dir, `${part}.js`);
}

/** @type {Map<string, unknown>} */
const loaded = new Map();

/**
 * A bundle's exports. V8's bytecode for what it ran is kept for the next process with that
 * `purpose`, which then need not parse it. Node 20 has no such cache for modules.
 * @param {string} file
 * @param {string} purpose
 * @returns {unknown}
 */
export function loadBundle(file, purpose) {
  if (loaded.has(file)) return loaded.get(file);
  const module = { exports: {} };
  const require = Object.assign(
    (/** @type {string} */ name) =>
      shared.get(name) ?? /** @type {unknown} */ (requireBeside(name)),
    { resolve: requireBeside.resolve },
  );
  const run = /** @type {(...args: unknown[]) => void} */ (
    cachedScript(file, purpose).runInThisContext()
  );
  run(module, require, bundleUrl);
  loaded.set(file, module.exports);
  return module.exports;
}

/**
 * `import()`, which a bundle lacks.
 * @param {string} specifier
 * @returns {Promise<unknown>}
 */
export function importModule(specifier) {
  return import(specifier);
}

/**
 * @param {string} file
 * @param {string} purpose
 */
function cachedScript(file, purpose) {
  const source = readFileSync(file, 'latin1');
  const base = cacheBaseOf(file);
  if (!base) return new Script(source, { filename: file });
  // V8 would run damaged bytecode, or that of another source, so a checksum covers both.
  const { size, ctimeMs } = statSync(file);
  const seed = crc32(`${size} ${ctimeMs}`);
  const engine = cachedDataVersionTag();
  const cacheFile = `${base}.${purpose}-${engine}.bytecode`;
  const known = readBytecode(cacheFile, seed);
  const script = new Script(source, { filename: file, cachedData: known?.bytecode });
  const knownWork = script.cachedDataRejected ? 0 : (known?.work ?? 0);

  process.once('exit', () => {
    // Only a run with far more work than the one that filled the cache has more to add.
    const work = Math.round(process.cpuUsage().user / 1000);
    if (work < 3 * knownWork || cachedDataVersionTag() !== engine) return;
    const bytes = Buffer.concat([Buffer.alloc(8), script.createCachedData()]);
    bytes.writeUInt32BE(work, 4);
    bytes.writeUInt32BE(crc32(bytes.subarray(4), seed));
    program.writeIfAllowed(cacheFile, bytes);
    dropOldBytecode(dirname(cacheFile));
  });
  return script;
}

/** Each install, command, version of Node and set of its flags adds one, of up to 5 MB. */
const mostBytecodeFiles = 24;

/** @param {string} dir */
function dropOldBytecode(dir) {
  try {
    const files = readdirSync(dir)
      .filter((name) => name.includes('.bytecode'))
      .map((name) => ({ file: join(dir, name), time: statSync(join(dir, name)).mtimeMs }))
      .sort((left, right) => right.time - left.time);
    for (const { file } of files.slice(mostBytecodeFiles)) rmSync(file);
  } catch {
    // The folder may be read-only, or another run is at it.
  }
}

/**
 * Nothing, when it is absent or damaged. `work` is in milliseconds of CPU.
 * @param {string} cacheFile
 * @param {number} seed
 */
function readBytecode(cacheFile, seed) {
  try {
    const bytes = readFileSync(cacheFile);
    if (bytes.readUInt32BE() !== crc32(bytes.subarray(4), seed)) return undefined;
    return { work: bytes.readUInt32BE(4), bytecode: bytes.subarray(8) };
  } catch {
    return undefined;
  }
}

/**
 * How the names of a bundle's bytecode files start. An installed package must stay as it is, so
 * its bytecode goes to the user's cache. Nothing, for a user without a home.
 * @param {string} file
 */
function cacheBaseOf(file) {
  if (file.startsWith(cacheDir)) return file;
  const { XDG_CACHE_HOME, HOME, USERPROFILE } = process.env;
  const home = HOME || USERPROFILE;
  const caches = XDG_CACHE_HOME || (home && join(home, '.cache'));
  const own = program.digestOf(program.packageDir);
  return caches && join(caches, 'provdoc', 'bytecode', `${own}-${basename(file)}`);
}
