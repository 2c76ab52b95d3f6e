import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type * as Esbuild from 'esbuild';
import type { Settings } from '../input/config/settings.ts';
import { sitePaths } from '../routes/site-routes.ts';
import { accentCss } from '../site/accent.ts';
import type { SiteAssets } from '../site/page.ts';
import type { Cache } from './cache/index.ts';
import { packageDir } from './compile/program.js';
import { addImage } from './plan/images.ts';
import type { Files } from './plan/units.ts';

const browserOptions = {
  absWorkingDir: packageDir,
  target: ['chrome123', 'firefox120', 'safari17.5'],
  tsconfigRaw: {},
  bundle: true,
  minify: true,
  write: false,
} satisfies Esbuild.BuildOptions;

async function build(options: Esbuild.BuildOptions) {
  // An `import()` would end only after the sources are read, while this keeps another core busy.
  const esbuild = createRequire(import.meta.url)('esbuild') as typeof Esbuild;
  return (await esbuild.build({ ...options, ...browserOptions })).outputFiles;
}

async function bundle(entryPoints: string[], options: Esbuild.BuildOptions) {
  const outputs = await build({
    ...options,
    entryPoints,
    outdir: sitePaths.assets,
    entryNames: '[name]-[hash]',
    loader: { '.woff2': 'file', '.svg': 'copy' },
  });
  return outputs.map(
    ({ path, contents }) => [sitePaths.assets + basename(path), contents] as const,
  );
}

/** The scripts, styles, fonts and icon. Astro does not bundle them, as it renders page by page. */
export async function bundleAssets(
  { base, logo, accent }: Settings,
  cache: Cache,
): Promise<{ assets: SiteAssets; files: Files }> {
  const bundles = await cache.rememberAsync(['assets', accent], () =>
    Promise.all([
      bundle(['src/site/browser/boot.ts', 'src/site/styles/site.css', 'public/icon.svg'], {
        format: 'iife',
        footer: accent ? { css: accentCss(accent) } : {},
      }),
      bundle(['src/site/styles/changes.css'], {}),
      bundle(['src/site/browser/site.ts'], {
        format: 'esm',
        splitting: true,
        inject: ['src/site/browser/shared.ts'],
      }),
    ]),
  );
  const files = new Map(bundles.flat());
  const urls = (pattern: RegExp) =>
    [...files.keys()].flatMap((path) => (pattern.test(basename(path)) ? base + path : [])).sort();
  const assets = {
    boot: urls(/^boot-/).join(),
    script: urls(/^site-.*js$/).join(),
    style: urls(/^site-.*css$/).join(),
    changesStyle: urls(/^changes-.*css$/).join(),
    icon: logo
      ? base +
        addImage(logo, files, { place: 'logo', hint: 'Its path is relative to provdoc.yaml.' })
      : urls(/^icon-/).join(),
    fonts: urls(/woff2$/),
    comparer: base + comparerPath(cache),
  };
  // Otherwise GitHub Pages leaves out every path that starts with an underscore.
  return { assets, files: files.set('.nojekyll', new Uint8Array()) };
}

/** Named after provdoc's own code, so that pages can name it before it is bundled. */
export function comparerPath(cache: Cache): string {
  return `${sitePaths.assets}compare-${cache.keyOf('comparer').slice(0, 8)}.js`;
}

/** The compare page's worker holds much of provdoc, so it is bundled apart, and only once. */
export async function bundleComparer(cache: Cache): Promise<Files> {
  const script = await cache.rememberAsync('comparer', async () => {
    const outputs = await build({
      entryPoints: ['src/site/browser/compare/worker.ts'],
      // Under this condition, packages do without `document`.
      conditions: ['worker'],
      alias: { satteri: './src/site/browser/compare/markdown.ts' },
    });
    return outputs.map(({ text }) => text).join('');
  });
  return new Map([[comparerPath(cache), Buffer.from(script)]]);
}
