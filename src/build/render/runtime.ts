import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { packageDir } from '../package-files.ts';

const worker = 'build/render/worker';
const sourceDir = join(packageDir, 'src');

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
    entryPoints: [`${worker}.ts`],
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

/** These look for files beside their own. */
const unbundled: Plugin = {
  name: 'unbundled',
  setup(bundler) {
    bundler.onResolve({ filter: /^(astro|pagefind|satteri)$|astro\.config\.mjs$/ }, ({ path }) => ({
      path: import.meta.resolve(path),
      external: true,
    }));
  },
};
