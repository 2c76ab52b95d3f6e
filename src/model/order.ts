import type { ApiSymbol } from './symbol.ts';
import type { NamedType } from './types.ts';

/** Alphabetical order that ignores case first and is the same in every locale. */
export function compareNames(left: string, right: string): number {
  return compareText(left.toLowerCase(), right.toLowerCase()) || compareText(left, right);
}

function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

/** In the order of the keys' code units. */
export function sortedByKey<Value>(entries: Iterable<[string, Value]>): [string, Value][] {
  return [...entries].sort(([left], [right]) => compareText(left, right));
}

export function sortedByName<Member extends { name: string }>(members: Member[]): Member[] {
  return members.toSorted((left, right) => compareNames(left.name, right.name));
}

/** A release's symbols and types, in the order that it keeps them in. */
export function inOrder(symbols: ApiSymbol[], types: NamedType[]) {
  return {
    symbols: symbols.toSorted(
      (left, right) =>
        compareNames(left.module, right.module) ||
        compareNames(left.name, right.name) ||
        compareNames(left.token, right.token),
    ),
    types: types.toSorted((left, right) => compareNames(left.token, right.token)),
  };
}

/** Compared from the left. The lower wins, and false is lower than true. */
export type Rank = (number | boolean)[];

export function compareRanks(left: Rank, right: Rank): number {
  return left.map((part, at) => Number(part) - Number(right[at])).find(Boolean) ?? 0;
}
