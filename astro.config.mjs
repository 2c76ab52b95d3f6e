// @ts-check
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';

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

/** The build sets `root` to a work folder that holds the generated MDX. */
export const siteConfig = defineConfig({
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
