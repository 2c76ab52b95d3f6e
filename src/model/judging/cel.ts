import { Environment, EvaluationError } from '@marcbachmann/cel-js';
import { lazy } from '../maps.ts';
import type { Scalar } from '../property.ts';
import { remembering } from './remembering.ts';
import { matches } from './patterns.ts';

/** With the commonest of the functions that Kubernetes adds. */
const environment = lazy(() => {
  const isIp = (text: string) => /^(?:\d+\.){3}\d+$|^[\da-f]*:[\da-f:]+$/.test(text);
  return new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerVariable('self', 'dyn')
    .registerFunction('string.matchesInGo(string): bool', (text: string, pattern: string) =>
      matches(pattern, text),
    )
    .registerFunction('isIP(string): bool', isIp)
    .registerFunction('isCIDR(string): bool', (text: string) => /^[\da-f.:]+\/\d+$/.test(text))
    .registerFunction('isURL(string): bool', (text: string) => URL.canParse(text));
});

const programOf = remembering((rule) => {
  // A rule about change does not apply to a new object.
  if (/\boldSelf\b/.test(rule)) return undefined;
  try {
    // The library's own `matches` has JavaScript's syntax, and backtracks.
    return environment().parse(rule.replace(/\.\s*matches\s*\(/g, '.matchesInGo('));
  } catch {
    return undefined;
  }
});

/** A rule that cannot be evaluated here gets the benefit of the doubt. */
export function holds(rule: string, self: unknown): boolean {
  try {
    return programOf(rule)?.({ self }) !== false;
  } catch (error) {
    // The API server too refuses an object when a rule reads a field that is not set.
    return !(error instanceof EvaluationError && error.code === 'no_such_key');
  }
}

/** The texts and numbers that a rule compares with, as values worth trying. */
export const literalsIn = remembering((rule): Scalar[] =>
  [...rule.matchAll(/'([^'\\]*)'|"([^"\\]*)"|\b(\d+)\b/g)].flatMap(
    ([, single, double, digits]): Scalar[] =>
      digits ? [Number(digits), Number(digits) + 1] : [single ?? double ?? ''],
  ),
);
