import { type Library, openLibrary } from '../build/look-up/library.ts';
import type { Flags } from '../input/config/settings.ts';
import { quietly } from './terminal-reporter.ts';

export interface LookUpFlags extends Flags {
  verbose?: boolean;
}

/** Runs a command that answers from the sources that `build` would read. */
export function lookUp<Result>(
  flags: LookUpFlags,
  work: (library: Library) => Promise<Result>,
): Promise<Result> {
  return quietly(flags, async (reporter) => work(await openLibrary(flags, reporter)));
}
