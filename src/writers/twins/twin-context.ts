import type { Spelling } from '../../languages/spelling.ts';
import { plainMarkdown } from '../../prose/plain-markdown.ts';
import { twinFile } from '../../routes/text-routes.ts';
import type { PageContext } from '../../document/page-context.ts';

/** What the parts of one Markdown twin share. */
export interface TwinContext {
  page: PageContext;
  /** The one language that the twin is written in. */
  spelling: Spelling;
  /** Empty when the site's address is unknown. */
  origin: string;
}

export function twinProse({ page, spelling }: TwinContext, description = ''): string {
  return plainMarkdown(description, spelling.language, {
    resolveReference: page.resolveReference,
  });
}

/** The twin of the page that a link leads to. */
export function twinHref(origin: string, href: string): string {
  return origin + href.replace(/#.*/, '') + twinFile;
}
