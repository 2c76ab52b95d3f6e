import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import { escapeControls, withoutControls } from '../model/controls.ts';
import { problemsOf } from '../input/sources/refusals.ts';
import { describeProblem, InputError, type Problem } from '../model/problem.ts';
import { countOf } from '../model/text.ts';
import type { Screen } from '../writers/terminal/layout.ts';

/** Other people's text as one line that a terminal only shows. */
export function printable(text: string): string {
  return withoutControls(text.replace(/[\t\r\n]+/g, ' '));
}

/** Longer lines are hard to read, however wide the window. */
const widest = 100;

export function screen(): Screen {
  const { stdout } = process;
  const paint = stdout.isTTY && stdout.hasColors() ? styleText : undefined;
  return {
    width: Math.min((stdout.isTTY && stdout.columns) || widest, widest),
    clean: printable,
    paint,
  };
}

export function formatProblem(severity: 'error' | 'warning' | 'note', problem: Problem): string {
  const { file, place, message, hint } = problem;
  const clean = {
    file: file && printable(file),
    place: place && printable(place),
    message: printable(message),
    hint: hint && printable(hint),
  };
  return `${severity}: ${describeProblem(clean)}\n`;
}

/** A path as one argument of a command that the user can paste. */
export function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  return /^[\p{L}\d_./:@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function printResult(...lines: string[]): void {
  writeOutput(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** For programs. A terminal may show it too, so it holds no control character. */
export function jsonText(value: unknown): string {
  return `${escapeControls(JSON.stringify(value, null, 2))}\n`;
}

const longestList = 100;

/** Prints the first items, or with `verbose` all, and says how many that leaves out. */
export function printFirst<Item>(
  items: Item[],
  noun: string,
  { verbose }: { verbose?: boolean },
  print: (item: Item) => void,
): void {
  const shown = verbose ? items : items.slice(0, longestList);
  for (const item of shown) print(item);
  const hidden = items.length - shown.length;
  if (hidden > 0) printResult(notShown(hidden, noun));
}

export function notShown(count: number, noun: string): string {
  return `${countOf(count, `more ${noun}`)} not shown. --verbose prints all.`;
}

export function writeOutput(text: string): void {
  const { fd } = process.stdout;
  try {
    // The stream would pass over a write that a filling disk has cut short.
    if (fstatSync(fd).isFile()) writeFileSync(fd, text);
    else process.stdout.write(text);
  } catch (cause) {
    const problems = problemsOf(cause).map((problem) => ({ ...problem, file: 'Standard output' }));
    throw new InputError(problems, { cause });
  }
}

export const exitStatus = { done: 0, foundProblems: 1, badInput: 2, ownFault: 3 } as const;

/** Throws an error again that is provdoc's own fault. */
export function printProblems(error: unknown): void {
  for (const problem of problemsOf(error)) process.stderr.write(formatProblem('error', problem));
}
