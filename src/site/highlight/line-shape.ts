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

export function shapeOf(line: string): LineShape {
  const cuts: { end: number; removed: number }[] = [];
  let removed = 0;
  const text = line.replace(variable, (found, start: number) => {
    const standIn = standInFor(found, line, start);
    removed += found.length - standIn.length;
    if (standIn !== found) cuts.push({ end: start + found.length - removed, removed });
    return standIn;
  });
  return {
    text,
    positionInLine: (position) =>
      position + (cuts.findLast(({ end }) => end <= position)?.removed ?? 0),
  };
}

/** How a line that sets a property starts. No keyword does, except those below. */
const setsProperty = /^\s*(?:[A-Z]?[a-z]+(?:: |=[^=])|[A-Z][a-z]+ = )/;
const keywordsBeforeColon = new Set(['default', 'else', 'except', 'finally', 'lambda', 'try']);

function standInFor(found: string, line: string, start: number): string {
  if (found.startsWith(' ')) return ' ';
  if (found.startsWith('"')) return plainString.test(found) ? '"q"' : found;
  const isProperty =
    start === line.search(/\S/) && setsProperty.test(line) && !keywordsBeforeColon.has(found);
  if (!isProperty && !compoundName.test(found)) return found;
  if (found.includes('-')) return 'q-q';
  return /^[A-Z]/.test(found) ? 'Qq' : 'qq';
}
