import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import { sitePaths } from '../routes/site-routes.ts';
import type { SiteAssets } from '../views/job.ts';

const packageDir = fileURLToPath(new URL('../../', import.meta.url));

/**
 * Bundles the scripts and styles into the site. This happens once and not in Astro, which runs many
 * times for a large site.
 */
export async function bundleAssets(siteDir: string, base: string): Promise<SiteAssets> {
  const bundle = async (entryPoints: string[], options: BuildOptions) => {
    const { metafile } = await build({
      ...options,
      entryPoints,
      absWorkingDir: packageDir,
      outdir: join(siteDir, sitePaths.assets),
      entryNames: '[name]-[hash]',
      loader: { '.woff2': 'file', '.svg': 'copy' },
      target: ['chrome123', 'firefox120', 'safari17.5'],
      tsconfigRaw: {},
      bundle: true,
      minify: true,
      metafile: true,
    });
    return Object.keys(metafile.outputs).map((file) => basename(file));
  };
  const files = await Promise.all([
    bundle(['src/browser/boot.ts', 'src/styles/site.css', 'public/icon.svg'], { format: 'iife' }),
    bundle(['src/browser/site.ts'], { format: 'esm', splitting: true }),
  ]);

  const urls = (pattern: RegExp) =>
    files
      .flat()
      .flatMap((file) => (pattern.test(file) ? base + sitePaths.assets + file : []))
      .sort();
  return {
    boot: urls(/^boot-/).join(),
    script: urls(/^site-.*js$/).join(),
    style: urls(/css$/).join(),
    icon: urls(/^icon-/).join(),
    fonts: urls(/woff2$/),
  };
}
