import type { renderPage } from '../../site/app.ts';
import { createHighlighter } from '../../site/highlight/index.ts';
import { htmlWriter } from '../../site/html/index.ts';
import type { Html } from '../../site/html/markup.ts';
import type { RenderPage } from './output.ts';

/** Loads Astro and the grammars. `appUrl` is that of the compiled `site/app.ts`. */
export async function createRenderer(appUrl: string): Promise<RenderPage> {
  const [app, highlighter] = await Promise.all([
    import(appUrl) as Promise<{ renderPage: typeof renderPage }>,
    createHighlighter(),
  ]);
  const written = new WeakMap<object, Html>();
  return (site, page) => {
    const languages = 'document' in page ? page.document.languages : [];
    const html = htmlWriter({ highlighter, written, languages });
    return app.renderPage({ site, page, html });
  };
}
