import { Environment, EvaluationError, Optional } from '@marcbachmann/cel-js';
import type { ValidationRule } from '../../model/constraints.ts';
import { lazy } from '../../model/maps.ts';
import type { Scalar } from '../../model/property.ts';
import { remembering } from '../remembering.ts';
import { matches } from '../patterns.ts';
import { metered, spend, withinCost } from './cost.ts';
import { withKubernetesFunctions } from './library.ts';

const environment = lazy(() => {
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
    );
  return metered(withKubernetesFunctions(extended));
});

const programOf = remembering((rule) => {
  try {
    const adapted = rule
      // The library's own `matches` has JavaScript's syntax, and backtracks.
      .replace(/\.\s*matches\s*\(/g, '.matchesInGo(')
      // Its `join` repeats the separator before the result can be charged.
      .replace(/\.\s*join\s*\((?!\s*\))/g, '.joinAtCost(')
      // It has no namespaces.
      .replace(/(?<![\w.])sets\.(?=\w+\()/g, 'sets_')
      .replace(/(?<![\w.])format\.(?=\w+\(\)\s*\.\s*validate\b)/g, 'format_')
      // Its `has` takes no path with an index.
      .replace(/\bhas\(([^()[]*\[[^()]*)\.(\w+)\)/g, '$1.?$2.hasValue()');
    return environment().parse(adapted);
  } catch {
    return undefined;
  }
});

/** Undefined for a rule that cannot be evaluated here. */
export function outcomeOf(
  { rule, optionalOldSelf }: ValidationRule,
  self: unknown,
  old?: unknown,
): boolean | undefined {
  const program = programOf(rule);
  if (!program) return undefined;
  const optional = old === undefined ? Optional.none() : Optional.of(old);
  const oldSelf = optionalOldSelf ? optional : old;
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

export const isAboutChange = (rule: string) => /\boldSelf\b/.test(rule);

/** The texts and numbers that a rule compares with, as values worth trying. */
export const literalsIn = remembering((rule): Scalar[] =>
  [...rule.matchAll(/'([^'\\]*)'|"([^"\\]*)"|\b(\d+)\b/g)].flatMap(
    ([, single, double, digits]): Scalar[] =>
      digits ? [Number(digits), Number(digits) + 1] : [single ?? double ?? ''],
  ),
);
