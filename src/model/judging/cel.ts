import { Environment, EvaluationError } from '@marcbachmann/cel-js';
import { lazy } from '../maps.ts';
import type { Scalar } from '../property.ts';
import { metered, spend, withinCost } from './cel-cost.ts';
import { remembering } from './remembering.ts';
import { matches } from './patterns.ts';

/** With the commonest of the functions that Kubernetes adds. */
const environment = lazy(() => {
  const isIp = (text: string) => /^(?:\d+\.){3}\d+$|^[\da-f]*:[\da-f:]+$/.test(text);
  const extended = new Environment({
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
  })
    .registerVariable('self', 'dyn')
    .registerVariable('oldSelf', 'dyn')
    .registerFunction('string.matchesInGo(string): bool', (text: string, pattern: string) => {
      spend((text.length * pattern.length) / 100);
      return matches(pattern, text);
    })
    .registerFunction(
      'list<string>.joinAtCost(string): string',
      (items: unknown[], separator: string) => {
        spend((items.length * separator.length) / 10);
        if (items.some((item) => typeof item !== 'string'))
          throw new Error('Only texts are joined.');
        return items.join(separator);
      },
    )
    .registerFunction('isIP(string): bool', isIp)
    .registerFunction('isCIDR(string): bool', (text: string) => /^[\da-f.:]+\/\d+$/.test(text))
    .registerFunction('isURL(string): bool', (text: string) => URL.canParse(text));
  return metered(extended);
});

const programOf = remembering((rule) => {
  try {
    const adapted = rule
      // The library's own `matches` has JavaScript's syntax, and backtracks.
      .replace(/\.\s*matches\s*\(/g, '.matchesInGo(')
      // Its `join` repeats the separator before the result can be charged.
      .replace(/\.\s*join\s*\((?!\s*\))/g, '.joinAtCost(')
      // Its `has` takes no path with an index.
      .replace(/\bhas\(([^()[]*\[[^()]*)\.(\w+)\)/g, '$1.?$2.hasValue()');
    return environment().parse(adapted);
  } catch {
    return undefined;
  }
});

/** Undefined for a rule that cannot be evaluated here. */
export function outcomeOf(rule: string, self: unknown, oldSelf?: unknown): boolean | undefined {
  const program = programOf(rule);
  if (!program) return undefined;
  return withinCost(program.ast, () => {
    try {
      const outcome: unknown = program({ self, oldSelf });
      return typeof outcome === 'boolean' ? outcome : undefined;
    } catch (error) {
      // The API server too refuses an object when a rule reads a field that is not set.
      return error instanceof EvaluationError && error.code === 'no_such_key' ? false : undefined;
    }
  });
}

/** For a new object, to which no rule about change applies, and with the benefit of the doubt. */
export function holds(rule: string, self: unknown): boolean {
  return /\boldSelf\b/.test(rule) || outcomeOf(rule, self) !== false;
}

/** The texts and numbers that a rule compares with, as values worth trying. */
export const literalsIn = remembering((rule): Scalar[] =>
  [...rule.matchAll(/'([^'\\]*)'|"([^"\\]*)"|\b(\d+)\b/g)].flatMap(
    ([, single, double, digits]): Scalar[] =>
      digits ? [Number(digits), Number(digits) + 1] : [single ?? double ?? ''],
  ),
);
