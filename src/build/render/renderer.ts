import type { renderPage } from '../../site/app.ts';
import { createHighlighter } from '../../site/highlight/index.ts';
import { htmlWriter } from '../../site/html/index.ts';
import type { Html } from '../../site/html/markup.ts';
import { loadBundle } from '../compile/load.js';
import type { RenderPage } from './output.ts';

/** Loads Astro and the grammars. `siteFile` is the compiled `site/app.ts`. */
export async function createRenderer(siteFile: string): Promise<RenderPage> {
  const app = loadBundle(siteFile, 'pages') as { renderPage: typeof renderPage };
  const { recalling } = await createHighlighter();
  const written = new WeakMap<object, Html>();
  return (site, page, recall) => {
    const languages = 'document' in page ? page.document.languages : [];
    const html = htmlWriter({ highlighter: recalling(recall), written, languages });
    return app.renderPage({ site, page, html });
  };
}
