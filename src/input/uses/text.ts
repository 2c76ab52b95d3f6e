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
