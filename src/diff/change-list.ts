import type { ChangeKind } from '../model/change-kinds.ts';
import { compareNames } from '../model/order.ts';
import type { Pair } from '../model/pair.ts';
import type { JsonValue } from '../model/property.ts';
import { effectOf, isRetirement, severities, type Change } from './change.ts';
import type { Spot } from './spot.ts';
import type { Verdict } from './verdict.ts';

type Values = Pair<JsonValue | undefined>;

/** Gathers what the rules find, and makes one change of the findings that are alike in several of a symbol's lists. */
export class ChangeList {
  readonly #changes = new Map<string, Change>();

  /** `variant` tells apart findings of one kind at one place. Without it, their values do. */
  report(spot: Spot, kind: ChangeKind, values: Values, verdict: Verdict, variant?: string): void {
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

  /** For a scalar that both sources are known to show. */
  reportIfChanged(...finding: Parameters<ChangeList['report']>): void {
    const [, , [before, after]] = finding;
    if (before !== after) this.report(...finding);
  }

  /** For a fact that is on or off. Each state has its name, and the verdict on coming to it. */
  reportSwitch(
    spot: Spot,
    kind: ChangeKind,
    values: Pair<unknown>,
    states: Record<'on' | 'off', [name: string | boolean, Verdict]>,
  ): void {
    const [before, after] = [states[values[0] ? 'on' : 'off'], states[values[1] ? 'on' : 'off']];
    if (before !== after) this.report(spot, kind, [before[0], after[0]], after[1]);
  }

  changes(): Change[] {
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
