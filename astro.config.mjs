// @ts-check
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';

const sourceDir = fileURLToPath(new URL('src/', import.meta.url));

/** The build sets `root` to a work folder that holds the generated MDX. */
export default defineConfig({
  srcDir: `${sourceDir}site`,
  cacheDir: '.astro/cache',
  integrations: [mdx({ syntaxHighlight: false, smartypants: false })],
  devToolbar: { enabled: false },
  vite: {
    cacheDir: '.astro/vite',
    resolve: { noExternal: true },
    plugins: [ownDependencies()],
  },
});

/**
 * The work folder lies in the user's project, where provdoc's dependencies are absent or have other
 * versions. Astro's runtime is bundled from here; the rest is imported from here, unbundled.
 * @returns {import('vite').Plugin}
 */
function ownDependencies() {
  const thisFile = fileURLToPath(import.meta.url);
  return {
    name: 'provdoc:own-dependencies',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^[a-z@][^:]*$/ },
      handler(id, importer, options) {
        if (/^(?:astro|@astrojs)(?:\/|$)/.test(id)) return this.resolve(id, thisFile, options);
        const isOurs = importer?.startsWith(sourceDir.replaceAll('\\', '/'));
        return isOurs ? { id: import.meta.resolve(id), external: true } : null;
      },
    },
  };
}
