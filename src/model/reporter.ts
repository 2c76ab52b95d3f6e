import type { Warn } from './problem.ts';

/** How long work tells its caller what is going on. */
export interface Reporter {
  /** Starts a stage such as "Rendering pages". Calling it again with counts reports progress. */
  progress(stage: string, count?: { done: number; total: number }): void;
  warn: Warn;
}
