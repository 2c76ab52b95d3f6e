import type { ASTNode } from '@marcbachmann/cel-js';
import type { ValidationRule } from '../../../model/constraints.ts';
import { treeOf } from './cel-follows.ts';
import { itemOf, memberOf, type OldValue } from './old-values.ts';

interface Scope {
  variables: Map<string, OldValue | undefined>;
  /** The paths that a `has()` has vouched for. */
  present: string[];
}

/**
 * Whether a rule is true of every value that the older schema accepts. Throughout, `undefined`
 * means that an expression may go either way, or fail, as reading an absent field does.
 */
export function alwaysHolds(rule: ValidationRule, self: OldValue): boolean {
  const variables = new Map([
    ['self', self],
    ['oldSelf', { ...self, path: 'oldSelf' }],
  ]);
  const tree = rule.optionalOldSelf ? undefined : treeOf(rule);
  return tree !== undefined && truthOf(tree, { variables, present: [] }) === true;
}

function truthOf(node: ASTNode, scope: Scope): boolean | undefined {
  switch (node.op) {
    case 'value':
      return typeof node.args === 'boolean' ? node.args : undefined;
    case '!_':
      return negate(truthOf(node.args, scope));
    case '&&':
    case '||': {
      // In CEL either side decides alone, even when the other fails.
      const decisive = node.op === '||';
      const [left, right] = node.args;
      const sides = [truthOf(left, scope), truthOf(right, assume(left, !decisive, scope))];
      if (sides.includes(decisive)) return decisive;
      return sides.includes(undefined) ? undefined : !decisive;
    }
    case '?:': {
      const [condition, yes, no] = node.args;
      const branch = (taken: boolean) => truthOf(taken ? yes : no, assume(condition, taken, scope));
      const taken = truthOf(condition, scope);
      if (taken !== undefined) return branch(taken);
      const first = testedBy(condition, scope) && branch(true);
      return first === branch(false) ? first : undefined;
    }
    case 'call': {
      const presence = testedBy(node, scope)?.presence;
      return presence && presence !== 'maybe' ? presence === 'always' : undefined;
    }
    case 'rcall': {
      const passing = node.args[0] === 'exists_one' ? countPassing(node, scope) : undefined;
      if (passing !== undefined) return passing === 1n;
      if (node.args[0] === 'all') return truthOfItems(node, scope) === true ? true : undefined;
      return node.args[0] === 'exists' && truthOfItems(node, scope) === false ? false : undefined;
    }
    case 'in':
      return node.args[1].op === 'list' && excludes(node.args[0], node.args[1].args, scope)
        ? false
        : undefined;
    case '==':
    case '!=':
    case '<':
    case '<=': {
      const [left, right] = node.args;
      const [a, b] = [countOf(left, scope), countOf(right, scope)];
      if (a !== undefined && b !== undefined)
        return { '==': a === b, '!=': a !== b, '<': a < b, '<=': a <= b }[node.op];
      if (node.op.startsWith('<')) return undefined;
      const [p, q] = [truthOf(left, scope), truthOf(right, scope)];
      if (p !== undefined && q !== undefined) return (p === q) === (node.op === '==');
      const differs = excludes(left, [right], scope) || excludes(right, [left], scope);
      return differs ? node.op === '!=' : undefined;
    }
    default:
      return undefined;
  }
}

const negate = (truth: boolean | undefined) => (truth === undefined ? undefined : !truth);

/** The value that an expression reads, when reading it cannot fail. */
function valueOf(node: ASTNode, scope: Scope): OldValue | undefined {
  if (node.op === 'id') return scope.variables.get(node.args);
  const field = fieldOf(node, scope);
  return field && (field.presence === 'always' || scope.present.includes(field.path))
    ? field
    : undefined;
}

function fieldOf(node: ASTNode, scope: Scope): OldValue | undefined {
  if (node.op !== '.') return undefined;
  const owner = valueOf(node.args[0], scope);
  return owner && memberOf(owner, node.args[1]);
}

/** The field in `has(field)`. */
function testedBy(node: ASTNode, scope: Scope): OldValue | undefined {
  const [field] = node.op === 'call' && node.args[0] === 'has' ? node.args[1] : [];
  return field && fieldOf(field, scope);
}

/** Adds the fields that must be present for a condition to come out this way. */
function assume(node: ASTNode, truth: boolean, scope: Scope): Scope {
  if (node.op === '!_') return assume(node.args, !truth, scope);
  if ((node.op === '&&' && truth) || (node.op === '||' && !truth)) {
    return assume(node.args[1], truth, assume(node.args[0], truth, scope));
  }
  const field = truth ? testedBy(node, scope) : undefined;
  return field ? { ...scope, present: [...scope.present, field.path] } : scope;
}

/** Whether a field could hold none of these strings. */
function excludes(field: ASTNode, literals: ASTNode[], scope: Scope): boolean {
  const allowed = valueOf(field, scope)?.allowed;
  return (
    allowed !== undefined &&
    literals.every(
      ({ op, args }) => op === 'value' && typeof args === 'string' && !allowed.includes(args),
    )
  );
}

/** What the predicate of a macro such as `list.all(item, …)` gives for every item. */
function truthOfItems(node: ASTNode, scope: Scope): boolean | undefined {
  if (node.op !== 'rcall') return undefined;
  const [, target, [variable, predicate, extra]] = node.args;
  const list = valueOf(target, scope);
  if (!list || variable?.op !== 'id' || !predicate || extra) return undefined;
  const variables = new Map(scope.variables).set(variable.args, itemOf(list, variable.start));
  return truthOf(predicate, { ...scope, variables });
}

/** The integer that an expression comes to, as when a rule counts the fields that are set. */
function countOf(node: ASTNode, scope: Scope): bigint | undefined {
  if (node.op === 'value') return typeof node.args === 'bigint' ? node.args : undefined;
  if (node.op === '+') {
    const [left, right] = node.args.map((part) => countOf(part, scope));
    return left === undefined || right === undefined ? undefined : left + right;
  }
  if (node.op === '?:') {
    const taken = truthOf(node.args[0], scope);
    return taken === undefined ? undefined : countOf(node.args[taken ? 1 : 2], scope);
  }
  if ((node.op !== 'rcall' && node.op !== 'call') || node.args[0] !== 'size') return undefined;
  const list = node.op === 'rcall' ? node.args[1] : node.args[1][0];
  if (list?.op !== 'rcall' || list.args[0] !== 'filter') return undefined;
  return truthOfItems(list, scope) === false ? 0n : countPassing(list, scope);
}

/** How many items are true in a macro such as `[has(self.a), has(self.b)].filter(x, x)`. */
function countPassing(node: ASTNode, scope: Scope): bigint | undefined {
  if (node.op !== 'rcall') return undefined;
  const [, list, [variable, predicate]] = node.args;
  const isItself =
    variable?.op === 'id' && predicate?.op === 'id' && predicate.args === variable.args;
  if (list.op !== 'list' || !isItself) return undefined;
  const truths = list.args.map((item) => truthOf(item, scope));
  return truths.includes(undefined) ? undefined : BigInt(truths.filter(Boolean).length);
}
