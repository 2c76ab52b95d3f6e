import { parse, ParseError, type ASTNode } from '@marcbachmann/cel-js';
import type { ValidationRule } from '../../../model/constraints.ts';
import { isAboutChange } from '../../../values/cel/evaluate.ts';
import { inEveryWorld, type World } from './worlds.ts';

/** Reading an absent field fails, and the API server refuses an object on which a rule fails. */
type Outcome = boolean | 'fails';

/** Whether a rule is proved to hold wherever the older rules all do, as after gaining a guard. */
export function followsFrom(older: ValidationRule[], rule: ValidationRule): boolean {
  // A rule that needs `oldSelf` is skipped on a new object, so it vouches for its like only.
  const timeOf = (it: ValidationRule) =>
    isAboutChange(it.rule) ? (it.optionalOldSelf ?? false) : undefined;
  const premises = older
    .filter((it) => timeOf(it) === undefined || timeOf(it) === timeOf(rule))
    .flatMap((it) => treeOf(it) ?? []);
  const claim = treeOf(rule);
  if (!claim) return false;
  // All at once can have too many cases, where one would do.
  return [...premises.map((premise) => [premise]), premises].some((given) =>
    inEveryWorld((world) => {
      const run = new Evaluation(world);
      return (
        given.some((premise) => run.outcomeOf(premise) !== true) || run.outcomeOf(claim) === true
      );
    }),
  );
}

export function treeOf({ rule }: ValidationRule): ASTNode | undefined {
  try {
    return parse(rule).ast;
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

interface Loop {
  /** The macro, its list and its variable. */
  head: string;
  macro: string;
  predicate: ASTNode;
}

/** Follows CEL's logic, and has the world decide every other expression. */
class Evaluation {
  readonly #world: World;
  readonly #loops: [Loop, boolean][] = [];

  constructor(world: World) {
    this.#world = world;
  }

  outcomeOf(node: ASTNode): Outcome {
    if (node.op === 'value' && typeof node.args === 'boolean') return node.args;
    if (node.op === '!_') return negate(this.outcomeOf(node.args));
    if (node.op === '&&' || node.op === '||') {
      // Either side decides alone, even when the other fails.
      const decisive = node.op === '||';
      const left = this.outcomeOf(node.args[0]);
      const right = left === decisive ? left : this.outcomeOf(node.args[1]);
      return right === decisive || left !== 'fails' ? right : left;
    }
    if (node.op === '?:') {
      const taken = this.outcomeOf(node.args[0]);
      return taken === 'fails' ? taken : this.outcomeOf(node.args[taken ? 1 : 2]);
    }
    const [field] = node.op === 'call' && node.args[0] === 'has' ? node.args[1] : [];
    if (field?.op === '.' && isPath(field)) {
      return this.#canRead(field.args[0]) ? this.#canRead(field) : 'fails';
    }
    if (!this.#canRead(node)) return 'fails';
    return this.#comparison(node) ?? this.#loop(node) ?? this.#decide(textOf(node));
  }

  /** Whether the fields that an expression reads in any case are set. */
  #canRead(node: ASTNode): boolean {
    if (!operandsOf(node).every((operand) => this.#canRead(operand))) return false;
    return node.op !== '.' || this.#world.ask(`has ${textOf(node)}`);
  }

  #comparison({ op, args }: ASTNode): Outcome | undefined {
    if (op === '==' || op === '!=') {
      const isEqual = this.#decide(args.map(textOf).sort().join(' == '));
      return op === '==' ? isEqual : negate(isEqual);
    }
    if (op === 'in' && args[1].op === 'list' && args[1].args.every((it) => it.op === 'value')) {
      const subject = textOf(args[0]);
      if (this.#world.ask(`${subject} fails`)) return 'fails';
      return args[1].args.some((item) => this.#world.ask(`${subject} in ${textOf(item)}`));
    }
    if (op !== '<' && op !== '<=' && op !== '>' && op !== '>=') return undefined;
    const [amount, at] = [textOf(args[0]), args[1].op === 'value' && args[1].args];
    if (typeof at !== 'bigint' && typeof at !== 'number') return undefined;
    if (this.#world.ask(`${amount} fails as ${typeof at}`)) return 'fails';
    const isReached = this.#world.reaches(amount, { at, isExcluded: op === '>' || op === '<=' });
    return op.startsWith('>') === isReached;
  }

  /** A loop comes out as an earlier one over the same list, if its predicate does for each item. */
  #loop(node: ASTNode): boolean | 'fails' | undefined {
    const loop = loopOf(node);
    if (!loop) return undefined;
    const like = this.#loops.find(
      ([earlier, outcome]) =>
        earlier.head === loop.head &&
        // These two outcomes rest on items that all came out that way.
        (loop.macro === 'exists_one' ? [true, false] : [outcome]).every((each) =>
          keeps(this.#world, earlier.predicate, loop.predicate, each),
        ),
    );
    const outcome = like?.[1] ?? this.#decide(textOf(node));
    if (outcome !== 'fails') this.#loops.push([loop, outcome]);
    return outcome;
  }

  #decide(question: string): Outcome {
    return this.#world.pick(question, [true, false, 'fails'] as const);
  }
}

function keeps(outer: World, before: ASTNode, after: ASTNode, outcome: boolean): boolean {
  return outer.proves((world) => {
    const run = new Evaluation(world);
    return run.outcomeOf(before) !== outcome || run.outcomeOf(after) === outcome;
  });
}

const negate = (outcome: Outcome): Outcome => (outcome === 'fails' ? outcome : !outcome);

const strictOperators = new Set(['==', '!=', '<', '<=', '>', '>=', 'in', '+', '-', '*', '[]']);
const loopMacros = ['all', 'exists', 'exists_one'];

function loopOf(node: ASTNode): Loop | undefined {
  if (node.op !== 'rcall') return undefined;
  const [macro, list, [variable, predicate, extra]] = node.args;
  if (!loopMacros.includes(macro) || !variable || !predicate || extra) return undefined;
  return { head: `${macro} ${textOf(list)} ${textOf(variable)}`, macro, predicate };
}

function isPath(node: ASTNode): boolean {
  return node.op === 'id' || (node.op === '.' && isPath(node.args[0]));
}

/** The parts whose failure makes an expression fail. A method may be a macro that skips its own. */
function operandsOf(node: ASTNode): ASTNode[] {
  if (node.op === '.') return [node.args[0]];
  if (node.op === 'rcall') return [node.args[1]];
  if (node.op === 'call') return node.args[0] === 'has' ? [] : node.args[1];
  return strictOperators.has(node.op) ? (node.args as ASTNode[]) : [];
}

/** The same for any spacing, quotes and brackets. */
function textOf(part: unknown): string {
  if (Array.isArray(part)) return `[${part.map(textOf).join()}]`;
  if (typeof part === 'object' && part && 'op' in part && 'args' in part) {
    return `${String(part.op)}(${textOf(part.args)})`;
  }
  return `${typeof part} ${JSON.stringify(String(part))}`;
}
