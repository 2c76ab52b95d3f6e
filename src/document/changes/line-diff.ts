import { diffArrays } from 'diff';
import type { ExampleCode } from '../../diff/change.ts';
import { countOf } from '../../model/text.ts';
import { maxShown } from '../../routes/change-weight.ts';

/** Lines are given by their position in the older or newer code. */
export type Hunk =
  | { kind: 'same'; lines: number[] }
  | { kind: 'edit'; removed: number[]; added: number[] }
  | { kind: 'unchanged' | 'omitted'; count: number };

/** A diff costs its length times its edits. Beyond this many, the code counts as rewritten. */
const maxEditLength = 400;

/** The two sides of an example, in each syntax that either has. */
export function linesBySyntax(before: ExampleCode | null, after: ExampleCode | null) {
  const [oldCode, newCode] = [new Map(before?.code), new Map(after?.code)];
  return [...new Set([...newCode.keys(), ...oldCode.keys()])].map((syntax) => ({
    syntax,
    older: oldCode.get(syntax)?.split('\n') ?? [],
    newer: newCode.get(syntax)?.split('\n') ?? [],
  }));
}

/** What stands for the lines that a listing leaves out. */
export function describeSkipped({ kind, count }: Extract<Hunk, { count: number }>): string {
  return kind === 'unchanged'
    ? countOf(count, 'unchanged line')
    : `${countOf(count, 'more changed line')}: see the reference`;
}

/** The changed lines with a few around them, in a bounded number of lines and characters. */
export function diffLines(
  older: string[],
  newer: string[],
  context: number = maxShown.context,
): Hunk[] {
  const hunks = findHunks(older, newer);
  const room = { lines: maxShown.lines as number, text: maxShown.text as number };
  let omitted = 0;
  const take = (positions: number[], code: string[], share = 1) => {
    const floor = { lines: room.lines * (1 - share), text: room.text * (1 - share) };
    const taken: number[] = [];
    for (const position of positions) {
      const length = code[position]?.length ?? 0;
      if (room.lines - 1 < floor.lines || room.text - length < floor.text) break;
      room.lines -= 1;
      room.text -= length;
      taken.push(position);
    }
    return taken;
  };

  const shown: Hunk[] = [];
  for (const hunk of hunks.flatMap((found, at) => elide(found, at, hunks.length, context))) {
    if (hunk.kind === 'edit') {
      const isFull = omitted > 0;
      // A long removal must leave room for what replaces it.
      const removed = isFull ? [] : take(hunk.removed, older, hunk.added.length > 0 ? 0.5 : 1);
      const added = isFull ? [] : take(hunk.added, newer);
      omitted += hunk.removed.length + hunk.added.length - removed.length - added.length;
      if (removed.length + added.length > 0) shown.push({ kind: 'edit', removed, added });
    } else if (omitted === 0) {
      shown.push(hunk.kind === 'same' ? { kind: 'same', lines: take(hunk.lines, newer) } : hunk);
    }
  }
  return omitted > 0 ? [...shown, { kind: 'omitted', count: omitted }] : shown;
}

function findHunks(older: string[], newer: string[]): Hunk[] {
  const edits = diffArrays(older, newer, { maxEditLength });
  if (!edits) return [{ kind: 'edit', removed: [...older.keys()], added: [...newer.keys()] }];

  const hunks: Hunk[] = [];
  let [inOlder, inNewer] = [0, 0];
  for (const { added, removed, value } of edits) {
    const lines = value.map((_, at) => at + (removed ? inOlder : inNewer));
    if (!added) inOlder += value.length;
    if (!removed) inNewer += value.length;
    const last = hunks.at(-1);
    if (!added && !removed) hunks.push({ kind: 'same', lines });
    else if (last?.kind === 'edit') last[added ? 'added' : 'removed'].push(...lines);
    else hunks.push({ kind: 'edit', removed: removed ? lines : [], added: added ? lines : [] });
  }
  return hunks;
}

function elide(hunk: Hunk, at: number, count: number, context: number): Hunk[] {
  if (hunk.kind !== 'same') return [hunk];
  const head = at === 0 ? [] : hunk.lines.slice(0, context);
  const tail = at === count - 1 ? [] : hunk.lines.slice(-context);
  const hidden = hunk.lines.length - head.length - tail.length;
  if (hidden < 2) return [hunk];
  const around = (lines: number[]): Hunk[] => (lines.length > 0 ? [{ kind: 'same', lines }] : []);
  return [...around(head), { kind: 'unchanged', count: hidden }, ...around(tail)];
}
