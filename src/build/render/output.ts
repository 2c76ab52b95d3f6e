import { escapeControls, hasControls } from '../../model/controls.ts';
import type { RecallRuns } from '../../site/highlight/index.ts';
import type { Site, SitePage } from '../../site/page.ts';

/** A file as it is, or the page that Astro makes it from. */
export type Content = string | Uint8Array | SitePage;

/** Nothing is made until it is asked for, so `dev` pays only for the files that are opened. */
export type Output = [path: string, make: () => Content];

export const output = (...made: Output) => made;
export const json = (path: string, make: () => unknown) =>
  output(path, () => JSON.stringify(make()));

export function pageFile(folder: string): string {
  return `${folder}index.html`;
}

export type RenderPage = (site: Site, page: SitePage, recall?: RecallRuns) => Promise<ArrayBuffer>;

/** Only a page needs the `renderer`, which takes long to load. */
export async function bytesOf(
  content: Content,
  site: Site,
  renderer: () => Promise<RenderPage>,
  recall?: RecallRuns,
): Promise<Uint8Array> {
  if (content instanceof Uint8Array) return content;
  if (typeof content === 'string') return Buffer.from(escapeControls(content));
  return withControlsEscaped(Buffer.from(await (await renderer())(site, content, recall)));
}

/** A page hardly ever has any, so only what is not plain ASCII is decoded to look for them. */
function withControlsEscaped(page: Buffer): Buffer {
  const unusual = page.toString('latin1').match(/[^\t\n -~]+/g) ?? [];
  return hasControls(Buffer.from(unusual.join(''), 'latin1').toString())
    ? Buffer.from(escapeControls(page.toString()))
    : page;
}
