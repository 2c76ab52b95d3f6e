import { compareNames } from '../model/order.ts';
import type { JsonValue } from '../model/property.ts';
import { effectOf, isRetirement, severities, type Change, type ChangeKind } from './change.ts';
import type { Pair, Spot } from './spot.ts';
import type { Verdict } from './verdict.ts';

export interface Finding extends Verdict {
  kind: ChangeKind;
  values: Pair<JsonValue | undefined>;
  /** Tells apart findings of one kind at one place. Without it, their values do. */
  variant?: string;
}

/** Gathers findings, and makes one change of those that are alike in several of a symbol's lists. */
export class Findings {
  readonly #changes = new Map<string, Change>();

  add(spot: Spot, { kind, values, variant, ...verdict }: Finding): void {
    const { symbol, subject, steps, method, member, list, successor, predecessor } = spot;
    const [before = null, after = null] = values;
    const place = [subject.kind, symbol, method, steps, member];
    const key = JSON.stringify([place, kind, variant ?? values]);
    const path = steps.length > 0 ? steps.join('.') : null;
    const found: Change = { ...verdict, kind, symbol, path, before, after, subject, steps };
    const change = this.#changes.get(key) ?? found;
    if (severities.indexOf(found.severity) < severities.indexOf(change.severity)) {
      Object.assign(change, found);
    }
    if (list && !change.lists?.includes(list)) change.lists = [...(change.lists ?? []), list];
    if (method !== undefined) change.method = method;
    if (member !== undefined) change.member = member;
    if (spot.keyword) change.keyword = spot.keyword;
    if (successor) change.successor = successor;
    if (predecessor) change.predecessor = predecessor;
    if (spot.replacement !== undefined) change.replacement = spot.replacement;
    this.#changes.set(key, change);
  }

  sorted(): Change[] {
    return [...this.#changes.values()].sort(compareChanges);
  }
}

export function compareChanges(left: Change, right: Change): number {
  const detailOf = ({ member, before, after, reason }: Change) =>
    JSON.stringify([member, before, after, reason]);
  return (
    compareNames(left.subject.module, right.subject.module) ||
    compareNames(left.subject.name, right.subject.name) ||
    compareNames(left.symbol, right.symbol) ||
    compareNames(left.subject.kind, right.subject.kind) ||
    compareNames(left.method ?? '', right.method ?? '') ||
    compareNames(left.path ?? '', right.path ?? '') ||
    severities.indexOf(left.severity) - severities.indexOf(right.severity) ||
    Number(isRetirement(right)) - Number(isRetirement(left)) ||
    compareNames(effectOf(left), effectOf(right)) ||
    compareNames(left.kind, right.kind) ||
    compareNames(detailOf(left), detailOf(right))
  );
}
