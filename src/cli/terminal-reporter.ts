import type { Problem } from '../model/problem.ts';
import type { Reporter } from '../model/reporter.ts';
import { formatProblem, notShown, printable } from './terminal.ts';

interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

interface ReporterOptions {
  /** Print every warning, however many, and the notes. */
  verbose?: boolean;
  output?: Output;
}

const printedWarnings = 20;
const millisecondsBetweenUpdates = { live: 80, plain: 10_000 };
const clearLine = '\r\u001B[2K';

/** Shows one run's progress and warnings: a live line on a terminal, sparse lines in a log. */
export class TerminalReporter implements Reporter {
  readonly #output: Output;
  readonly #limit: number;
  readonly #live: boolean;
  readonly #warnings = new Set<string>();
  readonly #notes = new Set<string>();
  #stage?: string;
  #updatedAt = 0;
  #liveLine = '';

  constructor({ verbose, output = process.stderr }: ReporterOptions = {}) {
    this.#output = output;
    this.#limit = verbose ? Infinity : printedWarnings;
    this.#live = output.isTTY === true && process.env.TERM !== 'dumb';
  }

  get warningCount(): number {
    return this.#warnings.size;
  }

  readonly progress: Reporter['progress'] = (stage, count) => {
    const pause = millisecondsBetweenUpdates[this.#live ? 'live' : 'plain'];
    if (stage === this.#stage && Date.now() - this.#updatedAt < pause) return;
    this.#stage = stage;
    this.#updatedAt = Date.now();
    const line = printable(count?.done ? `${stage} (${count.done}/${count.total})` : stage);
    if (this.#live) {
      // A line that wraps cannot be cleared.
      this.#liveLine = line.slice(0, (this.#output.columns || 80) - 1);
      this.#output.write(clearLine + this.#liveLine);
    } else {
      this.#output.write(`${line}\n`);
    }
  };

  readonly warn = (problem: Problem): void => {
    if (problem.isNote && this.#limit !== Infinity) return;
    const text = formatProblem(problem.isNote ? 'note' : 'warning', problem);
    const seen = problem.isNote ? this.#notes : this.#warnings;
    if (seen.has(text)) return;
    seen.add(text);
    if (this.#warnings.size > this.#limit) return;
    this.#output.write(this.#liveLine ? clearLine + text + this.#liveLine : text);
  };

  /** Clears the live line, and says how many warnings were left out. */
  finish(): void {
    if (this.#liveLine) this.#output.write(clearLine);
    this.#liveLine = '';
    const hidden = this.#warnings.size - this.#limit;
    if (hidden > 0) this.#output.write(`${notShown(hidden, 'warning')}\n`);
  }
}

/** For quick commands, where only a download takes long enough to be worth a line. */
export async function quietly<Result>(
  options: ReporterOptions,
  work: (reporter: Reporter) => Promise<Result>,
): Promise<Result> {
  const reporter = new TerminalReporter(options);
  const progress: Reporter['progress'] = (stage, count) => {
    if (stage === 'Downloading') reporter.progress(stage, count);
  };
  return work({ warn: reporter.warn, progress }).finally(() => reporter.finish());
}
