import type { ASTNode, Environment } from '@marcbachmann/cel-js';

/** A step of a rule costs 1, and so does each item or ten characters that it goes through. */
const maxCost = 250_000;
const maxTypeLength = 1000;

const tooCostly = new Error('The rule costs too much.');
let left = maxCost;
let running: ASTNode | undefined;

/** These go through their operands, where other steps only pass them on. */
const readers = new Set(['==', '!=', '<', '<=', '>', '>=', 'in', '+', 'map', 'call', 'rcall']);
const passers = new Set(['has', 'size', 'all', 'exists', 'exists_one', 'map', 'filter', 'bind']);

interface Checker {
  check(node: ASTNode, context: unknown): { name: string };
  getType(name: string): unknown;
}

interface Evaluator {
  run(node: ASTNode, context: unknown): unknown;
}

/** The library has no limit of its own, but it hands a macro the evaluator that runs every step. */
export function metered(environment: Environment): Environment {
  environment.registerFunction('meter(ast): bool', () => ({
    async: false,
    typeCheck: limitTypes,
    evaluate: meter,
  }));
  environment.evaluate('meter(0)');
  return environment;
}

/** The type of a map whose keys are maps can double with each `cel.bind`, before any step runs. */
function limitTypes(checker: Checker): unknown {
  if (Object.hasOwn(checker, 'check')) throw new Error('No rule may call this.');
  const check = checker.check.bind(checker);
  checker.check = (node, context) => {
    const type = check(node, context);
    if (type.name.length > maxTypeLength) throw tooCostly;
    return type;
  };
  return checker.getType('bool');
}

function meter(evaluator: Evaluator): boolean {
  const run = evaluator.run.bind(evaluator);
  evaluator.run = (node, context) => {
    spend(1);
    const parent = running;
    running = node;
    try {
      const value = run(node, context);
      const isRead = typeof value === 'object' && parent && readsOperands(parent);
      if (typeof value === 'string' || isRead) spendOn(value);
      return value;
    } finally {
      running = parent;
    }
  };
  return true;
}

function readsOperands(node: ASTNode): boolean {
  const isCall = node.op === 'call' || node.op === 'rcall';
  return isCall ? !passers.has(node.args[0]) : readers.has(node.op);
}

export function spend(cost: number): void {
  left -= cost;
  if (left < 0) throw tooCostly;
}

function spendOn(value: unknown): void {
  if (typeof value === 'string' || value instanceof Uint8Array) spend(value.length / 10);
  else if (typeof value === 'object' && value !== null) {
    const items: unknown[] = value instanceof Map ? [...value].flat() : Object.values(value);
    spend(items.length);
    for (const item of items) spendOn(item);
  }
}

/** Undefined past the limit, even where `||` or a loop has absorbed the error. */
export function withinCost<Result>(root: ASTNode, evaluate: () => Result): Result | undefined {
  left = maxCost;
  running = root;
  const result = evaluate();
  return left < 0 ? undefined : result;
}
