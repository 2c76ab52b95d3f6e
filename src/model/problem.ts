/** Something wrong with a user's input, worded so that they can act on it. */
export interface Problem {
  message: string;
  /** The file or source, as the user would name it. */
  file?: string;
  /** Where in it: `line 3, column 7`, a key path or a symbol. */
  place?: string;
  hint?: string;
  /** No fault: only `--verbose` prints it, and `--strict` allows it. */
  isNote?: true;
  /** A fault in a release's own docs, which nobody can mend in an old release. */
  isOfDocs?: true;
  /** It may pass with no change of any input, so the next run must try again. */
  mayPass?: true;
}

/** Reports a problem that the build can work around. */
export type Warn = (problem: Problem) => void;

/** Bad input or usage. The command prints its problems and exits with status 2. */
export class InputError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[], options?: ErrorOptions) {
    const all = [problems].flat();
    super(all.map(describeProblem).join('\n'), options);
    this.name = 'InputError';
    this.problems = all;
  }
}

/** Files that are no schema at all, as opposed to a broken one. */
export class NoSchemaError extends InputError {}

export function describeProblem({ file, place, message, hint }: Problem): string {
  const fault = [file, place, message].filter(Boolean).join(': ');
  return hint ? `${fault}\n  Hint: ${hint}` : fault;
}

/** A name that means nothing, or several things. The command exits with status 1. */
export class NotFoundError extends InputError {
  /** Names to ask for instead, the likeliest first. */
  readonly candidates: string[];

  constructor(message: string, candidates: string[]) {
    super({ message });
    this.name = 'NotFoundError';
    this.candidates = candidates;
  }
}
