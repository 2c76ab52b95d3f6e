import type { Problem } from '../../model/problem.ts';
import type { Mention } from '../../values/mention.ts';

/** A user's file, with LF line ends. */
export interface UserFile {
  /** As the user would name it. */
  label: string;
  text: string;
}

/** Where readers put what they find. No message may quote a file, which may hold secrets. */
export interface Finds {
  mention: (mention: Mention) => void;
  /** For what should have been read and could not be. */
  unread: (problem: Problem) => void;
  /** For what a file refers to, and lies elsewhere. */
  warn: (problem: Problem) => void;
}

/** Makes a function that gives the line of an offset, counted from `first`. */
export function lineFinder(text: string, first = 1): (offset: number) => number {
  const ends: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) ends.push(at);
  // Readers ask in the order of the text, so the next answer is near the last.
  let index = 0;
  return (offset) => {
    while (offset > (ends[index] ?? Infinity)) index++;
    while (offset <= (ends[index - 1] ?? -Infinity)) index--;
    return first + index;
  };
}
