import type { RootContent } from 'mdast';
import type { RowHead } from '../../document/blocks.ts';
import { type Badge, type Fact, type Inline, type Link } from '../../document/text.ts';
import { type Words, wordsIn } from '../../document/text.ts';
import type { LanguageId } from '../../model/language.ts';
import { gather } from '../../model/maps.ts';
import { text } from '../../prose/nodes.ts';
import { emphasis, inlineCode, joined, type Line, link, paragraphOf, strong } from './nodes.ts';

/** What the blocks of one page share. */
export interface Context {
  /** Those to write code in. Names are spelled in the first. */
  languages: LanguageId[];
  /** Whether code in any other language is left out. */
  isNarrowed: boolean;
  rowsAreHeadings: boolean;
  /** Leaves out the generated examples that the site folds away. */
  isBrief?: boolean;
  /** How far the page's headings are below their own depth. */
  shift: number;
  /** The depth of the heading that the next block stands under. */
  depth: number;
  /** The section that lists an object, by its first row. */
  sections: Map<RowHead, { anchor: string; path: string }>;
  /** Sections that wait for the next heading, so that what follows their rows is not under theirs. */
  waiting: RootContent[][];
}

export function spelled(words: Words, { languages }: Pick<Context, 'languages'>): string {
  return wordsIn(words, languages[0]);
}

export function lineOf(parts: Inline[], context: Pick<Context, 'languages'>): Line {
  return gather(parts, (part): Line => {
    if (typeof part === 'string') return part ? [text(part)] : [];
    const words = spelled(part.text, context);
    const node = part.isCode ? inlineCode(words) : text(words);
    if (part.look === 'badge') return [text(' '), emphasis(link(part.href, [node]))];
    return [...link(part.href, [node]), ...(part.look ? [text(' (deprecated)')] : [])];
  });
}

export function linkOf({ text: words, href }: Link, context: Context): Line {
  return link(href, [text(spelled(words, context))]);
}

/** Empty for no words. */
export function plain(words: string | false | undefined): Line {
  return words ? [text(words)] : [];
}

export function badgeOf({ label, tone }: Badge): Line {
  const isLoud = tone === 'required' || tone === 'deprecated';
  return [isLoud ? strong([text(label)]) : text(label)];
}

/** One line for each fact. */
export function factLines(facts: Fact[], context: Context): Line[] {
  const [first] = context.languages;
  return facts
    .filter(({ languages }) => !languages || (first && languages.includes(first)))
    .map(({ label, parts }) => [
      emphasis([text(`${label}:`)]),
      ...parts.flatMap((part, at) => {
        const isListed = typeof part === 'object' && typeof parts[at - 1] === 'object';
        return [text(isListed ? ', ' : ' '), ...lineOf([part], context)];
      }),
    ]);
}

export function stacked(lines: Line[]): RootContent[] {
  return paragraphOf(joined(lines, { type: 'break' }));
}
