import { escapeAttribute, escapeText } from 'entities/escape';
import type { CodeLink } from '../../document/blocks.ts';
import { findGrammar } from './grammars.ts';
import { printedRuns } from './printed.ts';
import type { Run, TokenClass } from './theme.ts';
import { createTokenizer } from './tokenizer.ts';

export interface Highlighter {
  /**
   * The inner HTML of a `<code>` element. An unknown syntax gives escaped plain text.
   * Apart from YAML and HCL, only code that provdoc printed has `links`.
   */
  highlight(code: string, syntax: string, links?: CodeLink[]): string;
}

/** Gives what `tokenize` has given for the same `subject`, if that was kept. */
export type RecallRuns = (subject: string, tokenize: () => Run[]) => Run[];

export async function createHighlighter() {
  const tokenize = await createTokenizer();
  const recalling = (recall: RecallRuns = (_, make) => make()): Highlighter => ({
    highlight(code, syntax, links) {
      const printed = links && printedRuns(code, syntax);
      const grammar = findGrammar(syntax);
      const runs =
        printed ?? (grammar && recall(`${grammar.name} ${code}`, () => tokenize(code, grammar)));
      return runs ? toHtml(runs, code, links ?? []) : escapeText(code);
    },
  });
  return { ...recalling(), recalling };
}

function linkHtml({ href, anchor }: CodeLink, inner: string): string {
  const id = anchor ? ` id="${escapeAttribute(anchor)}"` : '';
  return `<a href="${escapeAttribute(href)}"${id}>${inner}</a>`;
}

/** Runs of one class share a span when only white space lies between them. */
function toHtml(runs: Run[], code: string, links: CodeLink[]): string {
  // Joined at the end: a string that grew piece by piece would keep every piece in memory.
  const html: string[] = [];
  let open: TokenClass = '';
  let space = '';
  function write(className: TokenClass, markup: string): void {
    const changes = className !== open;
    if (changes && open) html.push('</span>');
    if (space) html.push(space);
    if (changes && className) html.push('<span class="', className, '">');
    html.push(markup);
    open = className;
    space = '';
  }

  const escape = escapeText(code) === code ? (text: string) => text : escapeText;
  let done = 0;
  let next = 0;
  for (const { className, end } of runs) {
    while (done < end) {
      const link = links[next];
      const isLink = link?.start === done;
      const stop = isLink ? link.end : Math.min(end, link?.start ?? end);
      const piece = escape(code.slice(done, stop));
      // A link takes the place of a span, so it adds next to no weight.
      if (isLink) write('', linkHtml(link, piece));
      else if (piece.trim()) write(className, piece);
      else space += piece;
      next += Number(isLink);
      done = stop;
    }
  }
  write('', '');
  return html.join('');
}
