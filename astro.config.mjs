// @ts-check
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { defineConfig, passthroughImageService } from 'astro/config';

const sourceDir = fileURLToPath(new URL('src/', import.meta.url));

/** What the `astro` command loads. It could not work, as the pages come from provdoc's stages. */
export default defineConfig({
  integrations: [{ name: 'provdoc', hooks: { 'astro:config:setup': explainCommand } }],
});

/** @param {{ command: string }} options */
function explainCommand({ command }) {
  if (command === 'sync') return;
  throw new Error(
    `provdoc runs Astro itself. Use "npm run ${command}" in place of "astro ${command}".`,
  );
}

/** Compiles the site to a module that renders any page. */
export function siteConfig() {
  return defineConfig({
    srcDir: `${sourceDir}site`,
    cacheDir: '.astro/cache',
    output: 'server',
    adapter: pageRenderer,
    integrations: [mdx()],
    image: { service: passthroughImageService() },
    devToolbar: { enabled: false },
    vite: {
      cacheDir: '.astro/vite',
      resolve: { noExternal: true },
      plugins: [ownDependencies()],
    },
  });
}

/** @type {import('astro').AstroIntegration} */
const pageRenderer = {
  name: 'provdoc',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'provdoc',
        entrypointResolution: 'auto',
        serverEntrypoint: `${sourceDir}site/app.ts`,
        supportedAstroFeatures: { serverOutput: 'stable' },
      }),
  },
};

/**
 * Astro's root is an empty folder, where provdoc's dependencies are absent or have other versions.
 * They are bundled from here. The MDX compiler, which is native code, is left to `bundle.js`.
 * @returns {import('vite').Plugin}
 */
function ownDependencies() {
  const thisFile = fileURLToPath(import.meta.url);
  return {
    name: 'provdoc:own-dependencies',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(?:astro|@astrojs|satteri)(?:\/|$)/ },
      handler(id, _importer, options) {
        if (id !== 'satteri') return this.resolve(id, thisFile, options);
        return { id, external: true };
      },
    },
  };
}
