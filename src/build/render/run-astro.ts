import { type AstroIntegration, build } from 'astro';
import type { App } from 'astro/app';
import { createHighlighter } from '../../site/highlight/index.ts';
import { htmlWriter } from '../../site/html/index.ts';
import type { Html } from '../../site/html/markup.ts';
import type { Site, SitePage } from '../../site/page.ts';
import { siteConfig } from '../../../astro.config.mjs';

type Render = (page: SitePage) => Promise<Uint8Array>;

/** Compiles the site with the MDX in the working directory, then lets `work` ask for its pages. */
export async function withAstro(
  site: Site,
  work: (render: Render) => Promise<void>,
): Promise<void> {
  const shared = { highlighter: await createHighlighter(), written: new WeakMap<object, Html>() };
  const handOver: AstroIntegration = {
    name: 'provdoc:hand-over',
    hooks: {
      'astro:build:start': ({ setPrerenderer }) =>
        setPrerenderer((prerenderer) => ({
          ...prerenderer,
          async render(request, { routeData }) {
            // Only the prerenderer's app takes locals. It is internal, so Astro is pinned.
            const { app } = prerenderer as unknown as { app: App };
            await work(async (page) => {
              const languages = 'document' in page ? page.document.languages : [];
              const locals = { site, page, html: htmlWriter({ ...shared, languages }) };
              const response = await app.render(request, { routeData, locals });
              if (!response.ok) throw new Error(`Astro answered with status ${response.status}.`);
              return new Uint8Array(await response.arrayBuffer());
            });
            // Astro writes no file for an empty response.
            return new Response(null);
          },
        })),
    },
  };
  await build({
    ...siteConfig,
    root: process.cwd(),
    configFile: false,
    logLevel: 'error',
    integrations: [...(siteConfig.integrations ?? []), handOver],
  });
}
