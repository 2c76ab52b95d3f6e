const sentenceEnd = /(?<!\b(?:e\.g|i\.e|eg|ie|etc|vs|approx|incl|Inc))[.!?:]["')`]?$/;
/** Before a small letter, as in `name is …`, only a full stop after a whole word is sure. */
const fullStop = /\w\w["')`]?\.$/;
/** Items that Markdown does not know: `Always: …`, `"Never" - …`, `a) …` and `• …`. */
const labelled = /^(?:["'`]?[\w./-]+["'`]?(?::$|(?::| [-–=]) \S)|\(?(?:[a-z]|\d+)\) |[•·] )/;
/** No sentence ends so. */
const unfinished =
  /(?:[,(-]|\b(?:a|an|and|are|as|at|be|by|for|from|in|is|of|on|or|see|that|the|to|with))$/i;
/** Comments are wrapped at 70 columns or more. */
const shortLine = 50;

/** Marks the ends of the lines that an author meant to end. Wrapped lines still join. */
export function keepLineBreaks(prose: string): string {
  if (!prose.includes('\n')) return prose;
  return prose
    .split('\n')
    .map((line, at, lines) => (endsBefore(line, lines[at + 1] ?? '') ? `${line}  ` : line))
    .join('\n');
}

function endsBefore(line: string, next: string): boolean {
  // An indented line may be code, where the mark would show.
  if (!/^ {0,3}\S/.test(line) || line.endsWith('  ') || next.trim() === '') return false;
  const [start, last] = [next.trimStart(), line.trimEnd()];
  const end = last.slice(-12);
  if (labelled.test(start) && (labelled.test(last) || /[.:;]$/.test(end))) return true;
  if (/^\p{Ll}/u.test(start)) return sentenceEnd.test(end) && fullStop.test(end);
  if (!/^["'`]?\p{Lu}/u.test(start) || unfinished.test(end)) return false;
  if (sentenceEnd.test(end) || labelled.test(start)) return true;
  // Wrapping would have kept the next word on so short a line.
  const isShort = last.length + start.search(/\s|$/) < shortLine && !end.endsWith('.');
  return isShort || /^(?:More info:|Defaults? (?:to|is) |Must be )/.test(start);
}
