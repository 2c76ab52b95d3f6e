import { fstatSync, writeFileSync } from 'node:fs';
import { problemsOf } from '../input/sources/refusals.ts';
import { describeProblem, InputError, type Problem } from '../model/problem.ts';
import { unicodeEscape } from '../model/text.ts';

/** Control characters could move the cursor or retitle the window; bidi controls reorder text. */
const controls = /[\p{Cc}\p{Bidi_Control}]/gu;

/** Other people's text as one line that a terminal only shows. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(controls, '');
}

/** Code or JSON that a terminal only shows. An escape means the same inside a string. */
export function escapeControls(code: string): string {
  return code.replace(controls, (control) =>
    '\n\t'.includes(control) ? control : unicodeEscape(control),
  );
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
