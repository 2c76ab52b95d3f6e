// @ts-check
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { build } from 'esbuild';
import { packageDir } from './program.js';

/** These have run before a bundle does, and `load.js` hands them to it. */
const shared = /\/compile\/(load|program)\.js$/;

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
 * Stand-ins for what most commands would load and never use, or cannot be bundled.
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
  // Pagefind looks for its program beside its own files.
  [
    /[\\/]pagefind[\\/]lib[\\/]index\.js$/,
    `import { importModule } from './compile/load.js';
let pagefind;
export const createIndex = async (options) => (pagefind = await importModule('pagefind')).createIndex(options);
export const close = () => pagefind?.close();`,
  ],
];

/**
 * Makes one script for `loadBundle`, as many small modules load slowly. It names no path of this machine.
 * @param {string} entry
 * @param {string} outfile
 */
export async function bundle(entry, outfile) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: packageDir,
    write: false,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    alias: {
      // Its main file hides its imports from a bundler.
      'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
      // The compiled site may lie where it would not find this.
      satteri: 'satteri',
    },
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    lineLimit: 200,
    tsconfigRaw: {},
    logLevel: 'silent',
    define: { 'import.meta.url': 'provdocUrl' },
    banner: { js: `(function (module, require, provdocUrl) {'use strict';` },
    footer: { js: '})' },
    plugins: [
      satteriLoader,
      {
        name: 'stand-ins',
        setup(bundler) {
          for (const [filter, contents] of standIns)
            bundler.onLoad({ filter }, () => ({ contents }));
          bundler.onResolve({ filter: shared }, ({ path }) => ({
            path: `provdoc:${basename(path, '.js')}`,
            external: true,
          }));
        },
      },
    ],
  });
  // ASCII is read four times as fast. esbuild escapes all else, but not in regular expressions.
  const escape = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  await mkdir(dirname(outfile), { recursive: true });
  await writeFile(
    outfile,
    outputFiles.map(({ text }) => text.replace(/[^\0-~]/g, escape)),
  );
}
