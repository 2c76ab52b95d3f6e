import type { GrammarSource } from './grammars.ts';

/**
 * Examples differ mostly in names and strings, which grammars treat alike. A line's shape has
 * stand-ins for them, so that far fewer lines need tokenizing.
 */
export interface LineShape {
  text: string;
  /** Where a position in the shape lies in the line. */
  positionInLine(position: number): number;
}

/** A string, a word (with hyphens, as in YAML's plain text), or alignment between words. */
const variable = /"(?:[^"\\]|\\.)*"|[A-Za-z_]\w*(?:-[a-z]+)*|(?<=\S) {2,}/g;
const plainString = /^"[\w ./:@,=-]+"$/;
/** No language's keyword is made of several words. */
const compoundName = /^[A-Za-z][a-z\d]+(?:[A-Z]|[_-][a-z])/;

/** With a grammar's `keywords`, its other plain words have stand-ins too. */
export function shapeOf(line: string, { keywords, plainEnd }: GrammarSource): LineShape {
  const ending = plainEnd?.exec(line)?.[1] ?? '';
  const cuts: { end: number; removed: number }[] = [];
  let removed = 0;
  let text = line
    .slice(0, line.length - ending.length)
    .replace(variable, (found, start: number) => {
      const standIn = standInFor(found, line, start, keywords);
      removed += found.length - standIn.length;
      if (standIn !== found) cuts.push({ end: start + found.length - removed, removed });
      return standIn;
    });
  if (ending) {
    text += 'q';
    cuts.push({ end: text.length, removed: line.length - text.length });
  }
  return {
    text,
    positionInLine: (position) =>
      position + (cuts.findLast(({ end }) => end <= position)?.removed ?? 0),
  };
}

/** How a line that sets a property starts. No keyword does, except those below. */
const setsProperty = /^\s*(?:[A-Z]?[a-z]+(?:: |=[^=])|[A-Z][a-z]+ = )/;
const keywordsBeforeColon = new Set(['default', 'else', 'except', 'finally', 'lambda', 'try']);

/** In a number, an escape, a pattern's flags or a comment's tag, any letter can matter. */
const bindsNext = /[\w\\/@]$|\d\.$/;

function standInFor(found: string, line: string, start: number, keywords?: Set<string>): string {
  if (found.startsWith(' ')) return ' ';
  if (found.startsWith('"')) return plainString.test(found) ? '"q"' : found;
  const isFree =
    keywords && !keywords.has(found) && !bindsNext.test(line.substring(start - 2, start));
  const isName =
    compoundName.test(found) ||
    (isFree && /^[A-Z]?[a-z][a-z\d]*$/.test(found)) ||
    (start === line.search(/\S/) && setsProperty.test(line) && !keywordsBeforeColon.has(found));
  if (!isName) return found;
  if (found.includes('-')) return 'q-q';
  return /^[A-Z]/.test(found) ? 'Qq' : 'qq';
}
