// @ts-check
// Plain JavaScript, as it runs before anything is compiled.
import { hash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Fingerprint
 * @property {string} digest Of the code and the dependencies' versions. All machines agree on it.
 * @property {string[]} paths What it was made from.
 * @property {string} stamp Their sizes and times, by which a later run knows that it still holds.
 */

/** Where provdoc is installed. It may be read-only. */
export const packageDir = fileURLToPath(new URL('../../../', import.meta.url));

/** @type {Pick<Fingerprint, 'digest'> | undefined} */
let own;

/**
 * The running provdoc's. It names the compiled code, and is part of every key in a cache.
 * @param {string} cacheDir Where to keep it, unless this process has it already.
 */
export function ownFingerprint(cacheDir) {
  return (own ??= fingerprintOf(packageDir, cacheDir));
}

/**
 * For a worker, which runs the code of the build that started it.
 * @param {string} digest
 */
export function inheritFingerprint(digest) {
  own = { digest };
}

/**
 * Reads the package only when one of its files has been touched since the last time.
 * @param {string} dir
 * @param {string} cacheDir
 * @returns {Fingerprint}
 */
export function fingerprintOf(dir, cacheDir) {
  const file = join(cacheDir, `program-${digestOf(dir)}.json`);
  try {
    const known = /** @type {Fingerprint} */ (readJson(file));
    if (known.stamp === stampOf(known.paths, known.digest)) return known;
  } catch {
    // It is absent or damaged.
  }
  const found = readPackage(dir);
  writeIfAllowed(file, JSON.stringify(found));
  return found;
}

/**
 * For a cache of provdoc's own. It appears whole or not at all.
 * @param {string} file
 * @param {string | Uint8Array} content
 */
export function writeIfAllowed(file, content) {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, file);
  } catch {
    // The folder may be read-only or the disk full, which only costs time.
    if (existsSync(draft)) rmSync(draft);
  }
}

/**
 * The code and not only its version, so that work on provdoc itself is noticed too.
 * @param {string} dir
 * @returns {Fingerprint}
 */
function readPackage(dir) {
  const folders = ['src', 'public'].map((folder) => join(dir, folder));
  const files = ['package.json', 'astro.config.mjs'].map((file) => join(dir, file));
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
  }
  const manifests = manifestsOf(dir);
  // A folder's time tells when a file comes or goes.
  const paths = [...folders, ...files, ...manifests.keys()];
  // Before the files are read, so that an edit meanwhile is noticed next time.
  const states = statesOf(paths);
  const digests = files.map(
    (file) => relative(dir, file).replaceAll(sep, '/') + digestOf(readFileSync(file)),
  );
  const digest = digestOf([...new Set([...digests, ...manifests.values()])].sort().join());
  return { digest, paths, stamp: digestOf(digest + states) };
}

/** @type {(paths: string[], digest: string) => string} */
const stampOf = (paths, digest) => digestOf(digest + statesOf(paths));

/** @param {string[]} paths */
function statesOf(paths) {
  // A package manager gives all files one time of modification, but cannot set that of change.
  return paths
    .map((path) => statSync(path))
    .map(({ size, mtimeMs, ctimeMs }) => `${size} ${mtimeMs} ${ctimeMs}`)
    .join();
}

/**
 * The name and version in each package.json that the package needs, however deep. Optional
 * packages differ from machine to machine.
 * @param {string} root
 */
function manifestsOf(root) {
  const dirs = new Set([root]);
  /** @type {Map<string, string>} */
  const versions = new Map();
  for (const dir of dirs) {
    const file = join(dir, 'package.json');
    const { name, version, dependencies, optionalDependencies } =
      /** @type {{ name: string, version: string, dependencies?: object, optionalDependencies?: object }} */ (
        readJson(file)
      );
    // The file is named through any link, which may come to lead to another version.
    const realDir = realpathSync.native(dir);
    versions.set(file, `${name}@${version}`);
    for (const needed of Object.keys(dependencies ?? {})) {
      const found = !(needed in (optionalDependencies ?? {})) && findPackage(needed, realDir);
      if (found) dirs.add(found);
    }
  }
  return versions;
}

/**
 * Not through `import.meta.resolve`, as many packages do not export their package.json.
 * @param {string} name
 * @param {string} from
 * @returns {string | undefined}
 */
function findPackage(name, from) {
  const dir = join(from, 'node_modules', name);
  if (existsSync(dir)) return dir;
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

/** @type {(file: string) => unknown} */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @param {string | Uint8Array} content */
export function digestOf(content) {
  return hash('sha256', content).slice(0, 32);
}
