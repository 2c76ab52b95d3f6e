import type { RootContent } from 'mdast';
import type { Document } from '../../document/blocks.ts';
import { type LanguageId, languageLabels } from '../../model/language.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { twinFile } from '../../routes/text-routes.ts';
import { pageNodes } from './blocks.ts';
import { commonEscapes } from './escapes.ts';
import { heading } from './nodes.ts';
import { serialise } from './serialise.ts';

export interface TwinOptions {
  language?: LanguageId;
  /** Such as `https://example.com`, when the site's address is known. */
  origin?: string;
  /** Whether the page at a path has a twin. A link to any other leads to the page itself. */
  hasTwin?: (path: string) => boolean;
}

/** A page as plain Markdown in one language, for language models. It also compiles as MDX. */
export function twinOf(document: Document, options: TwinOptions = {}): string {
  const { language = document.languages[0], origin = '', hasTwin } = options;
  const languages = language && [language];
  const { title, nodes } = pageNodes(document, { languages, rowsAreHeadings: false, isBrief: true });
  const release = document.titles.at(-1) ?? '';
  const about = language ? `${release}, written for ${languageLabels[language]}.` : release;
  return plainMarkdown([heading(1, [text(title)]), paragraph([text(about)]), ...nodes], (href) => {
    const [path = ''] = href.split('#');
    if (!path) return undefined;
    return hasTwin?.(path) ? twinHref(origin, path) : origin + href.replace(/[()]/g, '\\$&');
  });
}

export function twinHref(origin: string, path: string): string {
  return origin + path + twinFile;
}

/** Without anchors or any platform's syntax. */
export function plainMarkdown(
  nodes: RootContent[],
  urlOf: (href: string) => string | undefined,
): string {
  const targets = { idOf: () => undefined, urlOf };
  return serialise([{ nodes, targets }], { escapes: commonEscapes, hasHtml: true, lineBreak: '\\\n' });
}
