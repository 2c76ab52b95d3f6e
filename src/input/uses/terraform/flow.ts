import { distinct } from '../../../model/maps.ts';
import { formulaOf, type Formula, type Step } from '../../../values/hcl/formula.ts';
import type { Mention } from '../../../values/mention.ts';
import { childrenOf, fieldsOf, isNull, itemsOf, textOf, type Value } from '../../../values/tree.ts';

/** A missing step is an index, or a key that only running would give. */
type Path = (string | undefined)[];

/** The part `path` of a resource or a called module, which lies at `at` within a value. */
export interface Part {
  at: Path;
  symbol: Pick<Mention, 'tokens' | 'provider' | 'releases'>;
  path: Path;
}

/** What the names of loops, `each` and `self` hold. */
export type Scope = ReadonlyMap<string, Part[]>;

interface Surroundings {
  /** What a reference starts with, and the steps that are left of it. */
  lookUp: (root: string, steps: Step[]) => [Part[], Step[]];
  /** A shallow read needs the part to be there, whatever is in it. */
  read: (part: Part, line: number, isShallow: boolean) => void;
  call: (name: string, given: Value) => void;
}

export function within(key: string | undefined, parts: Part[]): Part[] {
  return parts.map((part) => ({ ...part, at: [key, ...part.at] }));
}

export function select(parts: Part[], key?: string): Part[] {
  return parts.flatMap((part) => {
    const [first, ...at] = part.at;
    if (part.at.length > 0) return !first || !key || first === key ? { ...part, at } : [];
    // A splat takes a single resource for a list of one.
    return key || part.path.length > 0 ? { ...part, path: [...part.path, key] } : part;
  });
}

const items = (parts: Part[]) => within(undefined, select(parts));
const flattened = (parts: Part[]) =>
  parts.map((part) => ({ ...part, at: part.at.slice(Math.max(0, leadingIndexes(part) - 1)) }));
const leadingIndexes = ({ at }: Part) => [...at, 'end'].findIndex(Boolean);

/** The functions that hand on what they are given, or only count it. Any other reads all of it. */
const handOn = new Map<string, (given: Part[][], second?: string) => Part[]>([
  ...[
    'try',
    'coalesce',
    'coalescelist',
    'concat',
    'merge',
    'tolist',
    'toset',
    'tomap',
    'distinct',
    'reverse',
    'slice',
    'setunion',
    'sensitive',
    'nonsensitive',
  ].map((name) => [name, (given: Part[][]) => given.flat()] as const),
  ...['length', 'keys', 'can'].map((name) => [name, () => []] as const),
  ['one', ([list = []]) => select(list)],
  ['element', ([list = []]) => select(list)],
  ['values', ([map = []]) => items(map)],
  ['zipmap', ([, list = []]) => items(list)],
  ['flatten', ([list = []]) => flattened(list)],
  ['lookup', ([map = [], , fallback = []], key) => [...select(map, key), ...fallback]],
]);

/** Follows the parts of resources through expressions, and tells which of them are read. */
export class Flow {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** For a value of which everything counts, such as an argument of a resource. */
  use(value: Value, scope: Scope): void {
    for (const child of childrenOf(value)) this.use(child, scope);
    if (value.kind !== 'hole') return;
    for (const part of this.partsOf(value, scope)) this.#around.read(part, lineOf(value), false);
  }

  partsOf(value: Value, scope: Scope): Part[] {
    const formula = formulaOf(value);
    if (formula) return eachOnce(this.#evaluate(formula, lineOf(value), scope));
    const entries = [...fieldsOf(value), ...itemsOf(value).map((it) => [undefined, it] as const)];
    return eachOnce(entries.flatMap(([key, it]) => within(key, this.partsOf(it, scope))));
  }

  #evaluate(formula: Formula, line: number, scope: Scope): Part[] {
    const partsOf = (value: Value) => this.partsOf(value, scope);
    switch (formula.op) {
      case 'name':
        return scope.get(formula.name) ?? [];
      case 'steps': {
        const root = formulaOf(formula.of);
        const [start, steps] =
          root?.op === 'name' && !scope.has(root.name)
            ? this.#around.lookUp(root.name, formula.steps)
            : [partsOf(formula.of), formula.steps];
        return this.#follow(start, steps, line, scope);
      }
      case 'call':
        return this.#call(formula, line, scope);
      case 'either':
        this.use(formula.test, scope);
        return formula.options.flatMap(partsOf);
      case 'loop': {
        const { key, item, list, operands, result, isGrouped } = formula;
        const inner = new Map(scope).set(key, []).set(item, select(partsOf(list)));
        for (const operand of operands) this.use(operand, inner);
        const parts = within(undefined, result ? this.partsOf(result, inner) : []);
        return isGrouped ? within(undefined, parts) : parts;
      }
      case 'map':
        for (const key of formula.keys) this.use(key, scope);
        return within(undefined, formula.values.flatMap(partsOf));
      case 'compute':
        for (const operand of formula.operands) {
          // `x != null` looks at nothing in `x`.
          if (formula.operands.some(isNull)) partsOf(operand);
          else this.use(operand, scope);
        }
        return [];
    }
  }

  #follow(start: Part[], steps: Step[], line: number, scope: Scope): Part[] {
    const parts = steps.reduce((held, step) => {
      if (typeof step === 'string') return select(held, step);
      if ('each' in step)
        return within(undefined, this.#follow(select(held), step.each, line, scope));
      this.use(step.key, scope);
      return select(held, textOf(step.key));
    }, start);
    return this.#reached(start, parts, line);
  }

  #call({ name, given }: Formula & { op: 'call' }, line: number, scope: Scope): Part[] {
    const all = itemsOf(given);
    const isSpread = given.kind === 'list' && given.isOpen;
    const apply = handOn.get(name);
    if (!apply) {
      this.#around.call(name, isSpread ? { ...given, items: all.slice(0, -1) } : given);
      this.use(given, scope);
      return [];
    }
    const held = all.map((it) => this.partsOf(it, scope));
    if (isSpread) held.push(select(held.pop() ?? []));
    // `lookup` with a default is fine with a key that is not there.
    return name === 'lookup'
      ? apply(held, textOf(all[1]))
      : this.#reached(held.flat(), apply(held), line);
  }

  /** What is only handed on was read where it was first named. */
  #reached(before: Part[], parts: Part[], line: number): Part[] {
    const known = new Set(before.map(({ path }) => path));
    for (const part of parts) if (!known.has(part.path)) this.#around.read(part, line, true);
    return parts;
  }
}

/** An argument has the line of its name, and its reference may stand on a later one. */
function lineOf(value: Value): number {
  const formula = formulaOf(value);
  if (formula?.op === 'steps') return lineOf(formula.of);
  return formula?.op === 'name' ? formula.line : value.line;
}

/** Most values hold one part or none, and then need no key. */
const eachOnce = (parts: Part[]) => (parts.length < 2 ? parts : distinct(parts));
