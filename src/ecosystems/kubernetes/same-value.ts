import type { JsonValue } from '../../model/property.ts';
import type { TypeRef } from '../../model/types.ts';
import { canonical } from '../../model/literals.ts';
import type { ChangeRules } from '../ecosystem.ts';

const nanoseconds = { ns: 1, us: 1e3, µs: 1e3, ms: 1e6, s: 1e9, m: 6e10, h: 3.6e12 };
const durationPart = /(\d+(?:\.\d+)?)(ns|us|µs|ms|s|m|h)/g;
const duration = new RegExp(`^[+-]?(?:${durationPart.source})+$`);

const suffixes = new Map([
  ...['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P'].map((it, at) => [it, 1000 ** at] as const),
  ...['Ki', 'Mi', 'Gi', 'Ti', 'Pi'].map((it, at) => [it, 1e9 * 1024 ** (at + 1)] as const),
]);

export const whyAlike: ChangeRules['whyAlike'] = ([before, after], event, isCounted) => {
  if (isEmpty(before.value) && isEmpty(after.value) && !isCounted)
    return `${event}, but an empty value reads the same as none.`;
  return meaningOf(before.value ?? null, before.type) === meaningOf(after.value ?? null, after.type)
    ? 'The default is the same amount, written in another way.'
    : undefined;
};

function isEmpty(value: JsonValue | undefined): boolean {
  return value === undefined || ['""', '[]'].includes(JSON.stringify(value));
}

/** What a Kubernetes value means: the same for `1h` and `1h0m0s`, or for `1Gi` and `1024Mi`. */
function meaningOf(value: JsonValue, type: TypeRef): string {
  if (typeof value !== 'object' && isQuantity(String(value), type)) {
    const [, amount, suffix = ''] = /^(\d+(?:\.\d+)?)(\w*)$/.exec(String(value)) ?? [];
    const unit = suffixes.get(suffix);
    if (amount && unit) return `quantity ${rounded(Number(amount) * unit)}`;
  }
  return canonical(withDurations(value));
}

/** `1m` could be a minute and `80` a port, so only a binary suffix or the usual pattern tells. */
function isQuantity(text: string, { constraints }: TypeRef): boolean {
  return text.endsWith('i') || constraints?.pattern?.includes('KMGTPE') === true;
}

function withDurations(value: JsonValue): unknown {
  if (Array.isArray(value)) return value.map(withDurations);
  if (typeof value === 'object' && value) {
    return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, withDurations(it)]));
  }
  if (value === '0') return '0ns';
  if (typeof value !== 'string' || !duration.test(value)) return value;
  const parts = [...value.matchAll(durationPart)].map(
    ([, amount, unit]) => Number(amount) * nanoseconds[unit as keyof typeof nanoseconds],
  );
  const sign = value.startsWith('-') ? -1 : 1;
  return `${sign * rounded(parts.reduce((sum, part) => sum + part))}ns`;
}

/** Without the error that a binary fraction leaves, as in `1.1 * 3600`. */
function rounded(amount: number): number {
  return Number(amount.toPrecision(15));
}
