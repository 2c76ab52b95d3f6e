// What constraints hold against a stored value itself, whatever the values in it do.
import { boundKeywords, combinationsOf } from '../model/conditions.ts';
import type { Condition, Constraints, ValidationRule } from '../model/constraints.ts';
import { canonical } from '../model/literals.ts';
import { lazy, memoize } from '../model/maps.ts';
import { isAboutChange, outcomeOf } from './cel/evaluate.ts';
import { escapedName, selfOf } from './cel/self.ts';
import { findingAt, type Finding, type Path } from './finding.ts';
import { propertiesIn, type Shape } from './shape.ts';
import { satisfies } from './specimen.ts';
import type { Context } from './stored.ts';
import { fieldOf, fieldsOf, hasHoles, itemsOf, toJson, type Value } from './tree.ts';

const keywords = ['values', 'format', 'pattern', ...boundKeywords, 'multipleOf'] as const;

/** One keyword of the constraints, with those that qualify it. */
export function onlyKeyword(constraints: Constraints, keyword: string): Condition {
  const { exclusiveMinimum, exclusiveMaximum, exact } = constraints;
  return {
    [keyword]: constraints[keyword as keyof Constraints],
    ...(keyword === 'minimum' && { exclusiveMinimum }),
    ...(keyword === 'maximum' && { exclusiveMaximum }),
    ...(exact && { exact: { [keyword]: exact[keyword as keyof typeof exact] } }),
  };
}

export function judgeKeywords(value: Value, constraints: Constraints, path: Path = []): Finding[] {
  if (satisfies(value, constraints)) return [];
  const judge = (keyword: keyof Constraints, condition: Condition) => {
    const isMet = satisfies(value, condition);
    return isMet
      ? []
      : findingAt(path, value, { kind: 'constraint', keyword, condition }, isMet === false);
  };
  return [
    ...keywords
      .filter((keyword) => constraints[keyword] !== undefined)
      .flatMap((keyword) => judge(keyword, onlyKeyword(constraints, keyword))),
    ...combinationsOf(constraints)
      .flatMap((it) => (it.count === 'all' ? it.options : { combinations: [it] }))
      .flatMap((condition) => judge('combinations', condition)),
  ];
}

/** Without `keys`, whole items are compared. */
export function judgeRepeats(list: Value, keys: string[] | undefined, path: Path): Finding[] {
  const items = itemsOf(list);
  if (items.length < 2) return [];
  const seen = new Set<string>();
  return items.flatMap((item, index) => {
    const parts = keys && item.kind === 'object' ? keys.map((key) => fieldOf(item, key)) : [item];
    const isSure = !parts.some((part) => part && hasHoles(part));
    const identity = canonical(parts.map((part) => part && toJson(part)));
    const isFirst = isSure && !seen.has(identity);
    if (isFirst) seen.add(identity);
    return isFirst ? [] : findingAt([...path, index], item, { kind: 'repeat', keys }, isSure);
  });
}

export function judgeRules(
  { release, isUpdate }: Context,
  value: Value,
  shape: Shape,
  rules: ValidationRule[],
  path: Path = [],
): Finding[] {
  const self = lazy(() => selfOf(release, value, shape));
  const hasAnyHole = hasHoles(value);
  const isDeclared = value.kind === 'object' && !value.isOpen && propertiesIn(release, shape);
  const [passed, print] = [passedBy(rules), hasAnyHole ? undefined : printOf(value)];
  const key = print && `${isUpdate ? '+' : ''}${print}`;
  if (key && passed.has(key)) return [];
  const findings: Finding[] = [];
  for (const rule of rules) {
    if (!isUpdate && !rule.optionalOldSelf && isAboutChange(rule.rule)) continue;
    const isHidden = hasAnyHole && (!isDeclared || readsHole(rule.rule, value));
    const outcome = isHidden ? undefined : outcomeOf(rule, self(), isUpdate ? self() : undefined);
    if (!outcome) findings.push(findingAt(path, value, { kind: 'rule', rule }, outcome === false));
  }
  if (key && findings.length === 0 && passed.size < mostRemembered) passed.add(key);
  return findings;
}

/** A repository repeats its values a great deal, and rules are slow. */
const passedBy = memoize<ValidationRule[], Set<string>>(() => new Set());
const mostRemembered = 1000;

/** Equal only for equal values. It is several times as fast as JSON. */
function printOf(value: Value): string {
  if (value.kind === 'hole') return '?';
  if (value.kind === 'scalar')
    return typeof value.value === 'string'
      ? `${value.value.length}"${value.value}`
      : `${value.value},`;
  if (value.kind === 'list') return `[${value.items.map(printOf).join('')}]`;
  let text = '{';
  for (const [name, field] of value.fields) text += `${name.length}"${name}${printOf(field)}`;
  return `${text}}`;
}

/** That a field is set is known, even where its value is not. */
function readsHole(rule: string, object: Value): boolean {
  const words = new Set(rule.replace(/\bhas\(self\.\w+\)/g, '').match(/\w+/g));
  return fieldsOf(object).some(
    ([name, field]) => (words.has(name) || words.has(escapedName(name))) && hasHoles(field),
  );
}
