import { withoutControls } from '../../model/controls.ts';
import { InputError } from '../../model/problem.ts';
import { fencesOfLines } from '../../prose/source/fences.ts';
import { maxNesting } from '../../values/tree.ts';

const marker = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))/gy;
const rule = /^[-*\s]*$/;

export function tooDeepError(file: string, line: number | undefined): InputError {
  return new InputError({
    file,
    place: line === undefined ? undefined : `line ${line}`,
    message: `Lists, quotes or other markup are nested more than ${maxNesting} deep.`,
    hint: 'Use fewer levels, or put the text in a code block.',
  });
}

/** A docs page or guide, ready to parse. Parsers take too long over deep lists to measure them. */
export function pageTextOf(content: string, file: string): string {
  const text = withoutControls(content);
  /** The columns of the markers that are open. */
  const open: number[] = [];
  const lines = text.split('\n');
  const fences = fencesOfLines(lines);
  for (const [index, line] of lines.entries()) {
    if (fences[index] || rule.test(line)) continue;
    let column = 0;
    for (const written of line.match(marker) ?? []) {
      const start = column + written.search(/\S/);
      while ((open.at(-1) ?? -1) >= start) open.pop();
      if (open.push(start) > maxNesting) throw tooDeepError(file, index + 1);
      column += written.length;
    }
  }
  return text;
}
