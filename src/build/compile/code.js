// @ts-check
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { packageDir } from './program.js';

const entryPoints = {
  cli: 'src/cli/main.ts',
  api: 'src/index.ts',
  worker: 'src/build/render/worker.ts',
};

/** These look for files beside their own. All else is bundled, as many small modules load slowly. */
const unbundled = /^(esbuild|pagefind)$|\/compile\/(compiled|program)\.js$/;

/**
 * Sätteri has forty modules, which every command that reads a description would load. It is
 * bundled, and its loader is told where it came from, as it finds the machine's binary from there.
 * @type {import('esbuild').Plugin}
 */
const satteriLoader = {
  name: 'satteri-loader',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]satteri[\\/]index\.js$/ }, async ({ path }) => {
      const place = `createRequire(import.meta.url).resolve('satteri').replace(/dist.(?=index.js$)/, '')`;
      const text = await readFile(path, 'utf8');
      return {
        contents: text.replace('createRequire(import.meta.url)', () => `createRequire(${place})`),
      };
    }),
};

/**
 * Lighter stand-ins for what most commands would load and never use.
 * @type {[filter: RegExp, contents: string][]}
 */
const standIns = [
  // Half of Zod is its messages in other languages.
  [/[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/, `export { default as en } from './en.js';`],
  // RE2JS is loaded for the first pattern, which cannot wait for an `import()`.
  [
    /[\\/]re2js[\\/]build[\\/]index\.js$/,
    `import { createRequire } from 'node:module';
const load = createRequire(import.meta.url);
export const RE2JS = new Proxy({}, { get: (_, member) => load('re2js').RE2JS[member] });`,
  ],
];

/**
 * Portable code finds the package in the folder above its own. Other code names it in full.
 * @param {string} outdir
 * @param {{ isPortable: boolean }} options
 */
export async function compileCode(outdir, { isPortable }) {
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
    minifyWhitespace: true,
    lineLimit: 200,
    tsconfigRaw: {},
    logLevel: 'silent',
    // All code finds the package and its dependencies as if it stood in src/build.
    define: { 'import.meta.url': 'provdocUrl' },
    banner: {
      js: `const provdocUrl = new URL(${JSON.stringify(`${root}src/build/`)}, import.meta.url).href;
const require = process.getBuiltinModule('module').createRequire(provdocUrl);`,
    },
    plugins: [
      satteriLoader,
      {
        name: 'stand-ins',
        setup(bundler) {
          for (const [filter, contents] of standIns)
            bundler.onLoad({ filter }, () => ({ contents }));
        },
      },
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
