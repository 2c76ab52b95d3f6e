import type { ReleaseDocument } from '../../document/index.ts';
import { contextQuestions, type ReleaseContext } from '../../document/release-context.ts';
import { type LanguageId, languageLabels } from '../../model/language.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { hasTwin, twinFile } from '../../routes/text-routes.ts';
import { pageNodes } from './blocks.ts';
import { heading } from './nodes.ts';
import { plainMarkdown } from './plain.ts';

export interface TwinOptions {
  /** Without this, the first that has the page's subject. */
  language?: LanguageId;
  /** Such as `https://example.com`, when the site's address is known. */
  origin?: string;
  /** The pages that have twins. A link to any other leads to the page itself. */
  twinned?: Pick<Set<string>, 'has'>;
}

const isTwinned = contextQuestions.define('twin', ({ routes }, href: string) => {
  const page = href.startsWith(routes.root) && routes.pageAt(href.slice(routes.root.length));
  return page ? hasTwin(page) : false;
});

export function twinnedIn(context: ReleaseContext): TwinOptions['twinned'] {
  return { has: (href) => isTwinned(context, href) };
}

/** A page as plain Markdown in one language, for language models. It also compiles as MDX. */
export function twinOf(document: ReleaseDocument, options: TwinOptions = {}): string {
  const only = document.route.kind === 'symbol' ? document.route.symbol.languages : undefined;
  const first = document.languages.find((own) => only?.includes(own)) ?? document.languages[0];
  const { language = first, origin = '', twinned } = options;
  const languages = language && [language];
  const { title, nodes } = pageNodes(document, {
    languages,
    rowsAreHeadings: false,
    isBrief: true,
  });
  const release = document.titles.at(-1) ?? '';
  const about = language ? `${release}, written for ${languageLabels[language]}.` : release;
  return plainMarkdown([heading(1, [text(title)]), paragraph([text(about)]), ...nodes], (href) => {
    const [path = ''] = href.split('#');
    if (!path) return undefined;
    return twinned?.has(path) ? origin + path + twinFile : origin + href.replace(/[()]/g, '\\$&');
  });
}
