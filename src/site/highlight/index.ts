import { escapeAttribute, escapeText } from 'entities/escape';
import type { Listing } from '../../document/blocks.ts';
import { findGrammar } from './grammars.ts';
import { printedTokens } from './printed.ts';
import type { TokenClass } from './theme.ts';
import { createTokenizer, type Token } from './tokenizer.ts';

type Links = NonNullable<Listing['links']>;

export interface Highlighter {
  /**
   * The inner HTML of a `<code>` element. An unknown syntax gives escaped plain text.
   * Apart from YAML and HCL, only code that provdoc printed has `links`.
   */
  highlight(code: string, syntax: string, links?: Links): string;
}

export async function createHighlighter(): Promise<Highlighter> {
  const tokenize = await createTokenizer();
  return {
    highlight(code, syntax, links) {
      const printed = links && printedTokens(code, syntax);
      if (printed) return toHtml([printed], code, links);
      const grammar = findGrammar(syntax);
      return grammar
        ? toHtml(tokenize(code.split('\n'), grammar), code, links ?? [])
        : escapeText(code);
    },
  };
}

function linkHtml({ href, anchor }: Links[number], inner: string): string {
  const id = anchor ? ` id="${escapeAttribute(anchor)}"` : '';
  return `<a href="${escapeAttribute(href)}"${id}>${inner}</a>`;
}

/** Tokens of one class share a span when only white space lies between them. */
function toHtml(lines: Token[][], code: string, links: Links): string {
  let html = '';
  let open: TokenClass = '';
  let space = '';
  function write(className: TokenClass, markup: string): void {
    const changes = className !== open;
    if (changes && open) html += '</span>';
    html += space;
    if (changes && className) html += `<span class="${className}">`;
    html += markup;
    open = className;
    space = '';
  }

  /** Where in the code the token ends. */
  let end = -1;
  let next = 0;
  for (const tokens of lines) {
    if (end >= 0) space += '\n';
    let done = ++end;
    for (const { className, text } of tokens) {
      for (end += text.length; done < end;) {
        const link = links[next];
        const isLink = link?.start === done;
        const stop = isLink ? link.end : Math.min(end, link?.start ?? end);
        const piece = escapeText(code.slice(done, stop));
        // A link takes the place of a span, so it adds next to no weight.
        if (isLink) write('', linkHtml(link, piece));
        else if (piece.trim()) write(className, piece);
        else space += piece;
        next += Number(isLink);
        done = stop;
      }
    }
  }
  write('', '');
  return html;
}
