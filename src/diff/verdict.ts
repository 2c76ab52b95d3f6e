import type { Change } from './change.ts';

export type Verdict = Pick<Change, 'severity' | 'may' | 'reason' | 'detail' | 'direction'>;

/** Whether users write a value, read it, or both. */
export interface Sides {
  input: boolean;
  output: boolean;
}

export const asInput: Sides = { input: true, output: false };
export const asOutput: Sides = { input: false, output: true };
export const asBoth: Sides = { input: true, output: true };

export const breaking = (reason: string): Verdict => ({ severity: 'breaking', reason });
export const compatible = (reason: string): Verdict => ({ severity: 'compatible', reason });
export const docs = (reason: string): Verdict => ({ severity: 'docs', reason });

/** For a change to a value that users only read. */
export function unwritten(event: string): Verdict {
  return compatible(`${event}, on a value that only the provider sets.`);
}

/** For a change after which fewer values are allowed. */
export function tightened(sides: Sides, event: string): Verdict {
  return sides.input
    ? breaking(`${event}, so values that were accepted may be refused.`)
    : unwritten(event);
}

/** For a change after which more values are allowed. */
export function loosened(sides: Sides, event: string): Verdict {
  return sides.input ? compatible(`${event}, so more values are accepted.`) : unwritten(event);
}

/** Adds what a policy can select a changed constraint by. */
export function withDetail(
  detail: Verdict['detail'],
  isTighter: boolean,
  verdict: Verdict,
): Verdict {
  return { ...verdict, detail, direction: isTighter ? 'tighter' : 'looser' };
}
