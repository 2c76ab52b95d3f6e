import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type AstroIntegration, type AstroUserConfig, build } from 'astro';
import config from '../../../astro.config.mjs';
import { packageDir } from '../package-files.ts';

type Receive = (file: string, content: Uint8Array) => void;
type VitePlugins = NonNullable<NonNullable<AstroUserConfig['vite']>['plugins']>;

/** Builds the Astro site in the working directory, and hands over each file instead of writing it. */
export async function runAstro(withSitePages: boolean, receive: Receive): Promise<void> {
  await build({
    ...config,
    root: process.cwd(),
    configFile: false,
    logLevel: 'error',
    integrations: [...(config.integrations ?? []), handOver(withSitePages, receive)],
    vite: { ...config.vite, plugins: [shareModules(), ...(config.vite?.plugins ?? [])] },
  });
}

function handOver(withSitePages: boolean, receive: Receive): AstroIntegration {
  return {
    name: 'provdoc:hand-over',
    hooks: {
      'astro:build:start': ({ setPrerenderer }) =>
        setPrerenderer((prerenderer) => ({
          ...prerenderer,
          async render(request, options) {
            const { route, type } = options.routeData;
            if (withSitePages || route.startsWith('/@')) {
              const result = await prerenderer.render(request, options);
              const response = result instanceof Response ? result : result.response;
              const path = decodeURIComponent(new URL(request.url).pathname).replace(
                /^\/|\/$/g,
                '',
              );
              const page = route === '/404' ? '404.html' : `${path && `${path}/`}index.html`;
              receive(type === 'page' ? page : path, new Uint8Array(await response.arrayBuffer()));
            }
            // Astro writes no file for an empty response.
            return new Response(null);
          },
        })),
    },
  };
}

/**
 * Has components import the modules that this process has already loaded, and not bundled copies.
 * So a model is read, and a description parsed, once for both its MDX and its HTML.
 */
function shareModules(): VitePlugins[number] {
  return {
    name: 'provdoc:share-modules',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\..*\.ts$/ },
      handler(id, importer = '') {
        const source = relative(join(packageDir, 'src'), resolve(importer, '..', id));
        const compiled = join(process.cwd(), '..', 'runtime', source.replace(/\.ts$/, '.js'));
        return existsSync(compiled) ? { id: pathToFileURL(compiled).href, external: true } : null;
      },
    },
  };
}
