import type { Acceptance, Policy, Selector } from '../model/policy.ts';
import type { Problem } from '../model/problem.ts';
import { unicodeEscape } from '../model/text.ts';
import { type Change, isRetirement, placeOf } from './change.ts';
import { compareChanges } from './change-list.ts';

/** Changes with a policy's severities, and the indexes of the acceptances that they needed. */
export function applyPolicy(
  policy: Policy | undefined,
  provider: string,
  changes: Change[],
): { changes: Change[]; used: number[] } {
  if (!policy) return { changes, used: [] };
  const rules = policy.rules.map((rule) => ({ ...rule, matches: matcherOf(rule, provider) }));
  const accepts = policy.accept.map((it, at) => ({ ...it, at, matches: matcherOf(it, provider) }));
  const used = new Set<number>();
  const judged = changes.map((change): Change => {
    const { severity } = rules.findLast(({ matches }) => matches(change)) ?? change;
    const matching =
      severity === 'breaking' ? accepts.filter(({ matches }) => matches(change)) : [];
    for (const { at } of matching) used.add(at);
    const [acceptance] = matching;
    if (!acceptance && severity === change.severity) return change;
    const ruling = acceptance
      ? `Accepted: ${acceptance.reason}`
      : `The policy counts this as ${severity}.`;
    const reason = `${change.reason} ${ruling}`;
    const was = change.severity;
    return { ...change, severity: acceptance ? 'accepted' : severity, was, reason };
  });
  return { changes: judged.sort(compareChanges), used: [...used] };
}

/** An entry for a provider that was not compared may still be needed. */
export function staleEntries(
  policy: Policy | undefined,
  providers: string[],
  used: number[],
): Problem[] {
  const isStale = ({ provider }: Acceptance, at: number) =>
    !used.includes(at) && (provider?.some((name) => providers.includes(name)) ?? true);
  return (policy?.accept ?? []).filter(isStale).map(({ origin, symbol = [], path = [] }) => ({
    ...origin,
    message: `No breaking change matches this entry for ${[...symbol, ...path].join(' ')}.`,
    hint: 'Remove it if the upgrade is done. Otherwise copy the symbol and path from "provdoc diff".',
  }));
}

/** What a change has for each key of a selector. */
const facts: Record<keyof Selector, (change: Change, provider: string) => (string | undefined)[]> =
  {
    provider: (_, provider) => [provider],
    symbol: ({ symbol, subject }) => [symbol, subject.formerToken],
    path: (change) => {
      const steps = placeOf(change).split('.');
      return steps.map((_, at) => steps.slice(0, at + 1).join('.') || undefined);
    },
    kind: ({ kind }) => [kind],
    subject: ({ subject }) => [subject.kind],
    list: ({ lists = [] }) => lists,
    detail: ({ detail }) => [detail],
    direction: ({ kind, after, direction }) => [
      kind === 'required-changed' ? (after ? 'tighter' : 'looser') : direction,
    ],
    moving: (change) => [String(change.successor !== undefined && !isRetirement(change))],
    was: ({ severity }) => [severity],
  };

function matcherOf(selector: Selector, provider: string): (change: Change) => boolean {
  const tests = (Object.keys(facts) as (keyof Selector)[]).flatMap((key) => {
    const wanted = selector[key];
    return wanted
      ? { key, pattern: new RegExp(`^(?:${wanted.map(sourceOf).join('|')})$`, 's') }
      : [];
  });
  return (change) =>
    tests.every(({ key, pattern }) =>
      facts[key](change, provider).some((fact) => fact !== undefined && pattern.test(fact)),
    );
}

function sourceOf(wildcard: string): string {
  return wildcard.replace(/\*+|[^\w]/g, (sign) =>
    sign.startsWith('*') ? '.*' : unicodeEscape(sign),
  );
}
