import type { Word } from '../../document/changes/shown-words.ts';
import type { Stretch } from '../../document/changes/word-diff.ts';
import { isBlank, text } from '../../prose/nodes.ts';
import { plain } from './context.ts';
import { emphasis, inlineCode, type Line, link, strong } from './nodes.ts';

/** Removed words are struck out and added ones are bold. Neither goes on over a line's end. */
export function wordDiffLines(stretches: Stretch[]): Line[] {
  const lines: Line[] = [[]];
  for (const [at, { kind, words }] of stretches.entries()) {
    const isReplacement = kind === 'added' && stretches[at - 1]?.kind === 'removed';
    const pieces: Line[] = [plain(kind === 'gap' ? ' … ' : isReplacement && ' ')];
    for (const word of words) {
      const [first = [], ...others] = word.text.split('\n').map((part) => wordLine(word, part));
      pieces.at(-1)?.push(...first);
      pieces.push(...others);
    }
    const [first = [], ...others] = pieces.map((piece) => marked(piece, kind));
    lines.at(-1)?.push(...first);
    lines.push(...others);
  }
  return lines.filter((line) => line.length > 0);
}

/** Markdown's marks may neither begin nor end with a space, so those are nodes of their own. */
function wordLine({ isCode, isStrong, isEmphasised, href }: Word, part: string): Line {
  const value = part.trim();
  if (!value) return plain(part);
  const node = isCode ? inlineCode(value) : text(value);
  // Bold already means added.
  const shown = link(href, [isStrong || isEmphasised ? emphasis([node]) : node]);
  return [...plain(/^\s/.test(part) && ' '), ...shown, ...plain(/\s$/.test(part) && ' ')];
}

function marked(line: Line, kind: Stretch['kind']): Line {
  const start = line.findIndex((node) => !isBlank(node));
  if (kind === 'same' || kind === 'gap' || start === -1) return line;
  const end = line.findLastIndex((node) => !isBlank(node)) + 1;
  const children = line.slice(start, end);
  const mark = kind === 'added' ? strong(children) : ({ type: 'delete', children } as const);
  return [...line.slice(0, start), mark, ...line.slice(end)];
}
