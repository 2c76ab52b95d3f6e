import { escapeControls, hasControls } from '../../model/controls.ts';
import type { renderPage } from '../../site/app.ts';
import { createHighlighter } from '../../site/highlight/index.ts';
import { htmlWriter } from '../../site/html/index.ts';
import type { Html } from '../../site/html/markup.ts';
import type { Site } from '../../site/page.ts';
import type { Content } from './outputs.ts';

export type Render = (site: Site, content: Content) => Promise<Uint8Array>;

/** Gives the bytes of any file of a site. `appUrl` is that of the compiled `site/app.ts`. */
export async function createRenderer(appUrl: string): Promise<Render> {
  const [app, highlighter] = await Promise.all([
    import(appUrl) as Promise<{ renderPage: typeof renderPage }>,
    createHighlighter(),
  ]);
  const written = new WeakMap<object, Html>();
  return async (site, page) => {
    if (typeof page === 'string') return Buffer.from(escapeControls(page));
    if (page instanceof Uint8Array) return page;
    const languages = 'document' in page ? page.document.languages : [];
    const html = htmlWriter({ highlighter, written, languages });
    return withControlsEscaped(Buffer.from(await app.renderPage({ site, page, html })));
  };
}

/** A page hardly ever has any, so only what is not plain ASCII is decoded to look for them. */
function withControlsEscaped(page: Buffer): Buffer {
  const unusual = page.toString('latin1').match(/[^\t\n -~]+/g) ?? [];
  return hasControls(Buffer.from(unusual.join(''), 'latin1').toString())
    ? Buffer.from(escapeControls(page.toString()))
    : page;
}
