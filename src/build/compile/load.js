// @ts-check
// Plain JavaScript, as it runs before anything is compiled.
import { Buffer } from 'node:buffer';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import * as compiled from './compiled.js';
import * as program from './program.js';

/** All bundled code finds the package and its dependencies as if it stood in src/build. */
const bundleUrl = new URL('../', import.meta.url).href;
const requireBeside = createRequire(bundleUrl);

/** What runs before a bundle does, by the names under which the bundle asks for it. */
const shared = new Map(
  Object.entries({
    'provdoc:compiled': compiled,
    'provdoc:load': { importModule, loadBundle },
    'provdoc:program': program,
  }),
);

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
  // V8 checks neither its data nor the source, and takes only what was made under the same flags.
  const { size, ctimeMs } = statSync(file);
  const seed = crc32(`${size} ${ctimeMs}`);
  const engine = cachedDataVersionTag();
  const cacheFile = `${base}.${purpose}-${engine}.bytecode`;
  const known = readBytecode(cacheFile, seed);
  const script = new Script(source, { filename: file, cachedData: known?.bytecode });
  const knownWork = script.cachedDataRejected ? 0 : (known?.work ?? 0);

  process.once('exit', () => {
    // A run that did far more than the one that filled the cache has compiled more.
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
 * Beside a bundle that lies in a cache already, as an installed package is left as it is.
 * Nothing, for a user without a home.
 * @param {string} file
 */
function cacheBaseOf(file) {
  if (file.startsWith(compiled.cacheDir)) return file;
  const { XDG_CACHE_HOME, HOME, USERPROFILE } = process.env;
  const home = HOME || USERPROFILE;
  const caches = XDG_CACHE_HOME || (home && join(home, '.cache'));
  const own = program.digestOf(program.packageDir);
  return caches && join(caches, 'provdoc', 'bytecode', `${own}-${basename(file)}`);
}
