import { escapeText } from 'entities/escape';
import { findGrammar } from './grammars.ts';
import type { TokenClass } from './theme.ts';
import { createTokenizer, type Token } from './tokenizer.ts';

export interface Highlighter {
  /** The inner HTML of a `<code>` element. An unknown syntax gives escaped plain text. */
  highlight(code: string, syntax: string): string;
}

export async function createHighlighter(): Promise<Highlighter> {
  const tokenize = await createTokenizer();
  return {
    highlight(code, syntax) {
      const grammar = findGrammar(syntax);
      return grammar ? toHtml(tokenize(code.split('\n'), grammar)) : escapeText(code);
    },
  };
}

/** Tokens of one class share a span when only white space lies between them. */
function toHtml(lines: Token[][]): string {
  let html = '';
  let open: TokenClass = '';
  let space = '';
  for (const [index, tokens] of lines.entries()) {
    if (index > 0) space += '\n';
    for (const token of tokens) {
      if (!token.html.trim()) {
        space += token.html;
        continue;
      }
      const changes = token.className !== open;
      if (changes && open) html += '</span>';
      html += space;
      if (changes && token.className) html += `<span class="${token.className}">`;
      html += token.html;
      open = token.className;
      space = '';
    }
  }
  return html + (open ? '</span>' : '') + space;
}
