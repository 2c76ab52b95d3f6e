import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { filesBelow, packageDir } from '../package-files.ts';

const worker = 'build/render/worker';
const sourceDir = join(packageDir, 'src');
/** Astro compiles these itself. */
const astroFolders = /^site\/(?:pages|layouts|components)\//;

/**
 * Bundles what a rendering process runs into `<scratchDir>/runtime`, and returns its entry. Loading
 * a thousand small modules through a TypeScript loader took each process several seconds.
 */
export async function bundleRuntime(scratchDir: string): Promise<string> {
  // Without their own, Node and the bundler would obey those of the user's project.
  writeFileSync(join(scratchDir, 'tsconfig.json'), '{}');
  writeFileSync(join(scratchDir, 'package.json'), '{"type": "module"}');
  const outdir = join(scratchDir, 'runtime');
  const ownUrl = JSON.stringify(pathToFileURL(join(sourceDir, 'build', 'package-files.ts')).href);
  await build({
    entryPoints: [`${worker}.ts`, ...modulesOfComponents()],
    absWorkingDir: sourceDir,
    outbase: sourceDir,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    tsconfigRaw: {},
    logLevel: 'silent',
    // The code finds the package and its dependencies as if it still stood there.
    define: { 'import.meta.url': ownUrl },
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(${ownUrl});` },
    plugins: [unbundled],
  });
  return join(outdir, `${worker}.js`);
}

function modulesOfComponents(): Set<string> {
  const importsOf = (file: string) =>
    [...readFileSync(join(sourceDir, file), 'utf8').matchAll(/ from '(\.[^']*\.ts)'/g)].map(
      ([, specifier = '']) => posix.join(file, '..', specifier),
    );
  const components = filesBelow(sourceDir).filter((file) => astroFolders.test(file));
  return new Set(components.flatMap(importsOf).filter((file) => !astroFolders.test(file)));
}

/** These look for files beside their own. */
const unbundled: Plugin = {
  name: 'unbundled',
  setup(bundler) {
    bundler.onResolve({ filter: /^(astro|pagefind)$|astro\.config\.mjs$/ }, ({ path }) => ({
      path: import.meta.resolve(path),
      external: true,
    }));
  },
};
