// @ts-check
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const packageDir = fileURLToPath(new URL('../../', import.meta.url));

const entryPoints = {
  cli: 'src/cli/main.ts',
  api: 'src/index.ts',
  worker: 'src/build/render/worker.ts',
};

/** These look for files beside their own. All else is bundled, as many small modules load slowly. */
const unbundled = /^(astro|esbuild|pagefind|satteri)$|\/(astro\.config\.mjs|compiled\.js)$/;

const keptMilliseconds = 24 * 60 * 60 * 1000;

/**
 * Compiles for this machine. Gives `dir`, or a temporary folder where the package is read-only.
 * @param {string} dir
 * @returns {Promise<string>}
 */
export async function compileInto(dir) {
  const parent = dirname(dir);
  let staging;
  try {
    mkdirSync(parent, { recursive: true });
    staging = mkdtempSync(`${dir}-`);
  } catch {
    const temporary = mkdtempSync(join(tmpdir(), 'provdoc-'));
    process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));
    await compile(temporary, { isPortable: false });
    return temporary;
  }
  // A run that began before the last edit may still load its own code.
  for (const old of readdirSync(parent).map((name) => join(parent, name))) {
    const age = Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > keptMilliseconds) rmSync(old, { recursive: true, force: true });
  }
  try {
    const outdir = join(staging, 'compiled');
    await compile(outdir, { isPortable: false });
    renameSync(outdir, dir);
  } catch (error) {
    // Another run may have been quicker.
    if (!existsSync(dir)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return dir;
}

/**
 * Portable code finds the package in the folder above its own. Other code names it in full.
 * @param {string} outdir
 * @param {{ isPortable: boolean }} options
 */
export async function compile(outdir, { isPortable }) {
  const root = isPortable ? '../' : pathToFileURL(packageDir).href;
  /** @param {import('esbuild').OnResolveArgs} request */
  const addressOf = ({ path, resolveDir }) => {
    if (!path.startsWith('.')) return isPortable ? path : import.meta.resolve(path);
    return root + relative(packageDir, join(resolveDir, path)).replaceAll(sep, '/');
  };
  await build({
    entryPoints,
    absWorkingDir: packageDir,
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    // Its main file hides its imports from a bundler.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    tsconfigRaw: {},
    logLevel: 'silent',
    // All code finds the package and its dependencies as if it stood in this file's folder.
    define: { 'import.meta.url': 'provdocUrl' },
    banner: {
      js: `const provdocUrl = new URL(${JSON.stringify(`${root}src/build/`)}, import.meta.url).href;
const require = process.getBuiltinModule('module').createRequire(provdocUrl);`,
    },
    plugins: [
      {
        name: 'unbundled',
        setup: (bundler) =>
          bundler.onResolve({ filter: unbundled }, (request) => ({
            path: addressOf(request),
            external: true,
          })),
      },
    ],
  });
}
