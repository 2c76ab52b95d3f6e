import type { Value } from '../tree.ts';

/** `.name`, `[key]`, or a splat, which takes its own steps in each item. */
export type Step = string | { key: Value } | { each: Step[] };

/** How a value that is no literal comes about. */
export type Formula =
  | { op: 'name'; name: string; line: number }
  | { op: 'steps'; of: Value; steps: Step[] }
  | { op: 'call'; name: string; given: Value }
  | { op: 'either'; test: Value; options: Value[] }
  | Loop
  /** An object with computed keys. */
  | { op: 'map'; keys: Value[]; values: Value[] }
  /** A number, a truth or a text, made of its operands. */
  | { op: 'compute'; operands: Value[]; heredoc?: string };

/** Stands for each `${…}` in the text of a heredoc. */
export const interpolated = '__interpolated__';

export interface Loop {
  op: 'loop';
  key: string;
  item: string;
  list: Value;
  /** Its key and its condition, or the parts of a template. */
  operands: Value[];
  result?: Value;
  isGrouped?: boolean;
}

type Expression = Value & { kind: 'hole'; formula: Formula };

export function expression(line: number, formula: Formula): Value {
  const hole: Expression = { kind: 'hole', line, formula };
  return hole;
}

export function formulaOf(value: Value | undefined): Formula | undefined {
  return value && 'formula' in value ? (value as Expression).formula : undefined;
}

/** The names in a plain reference such as `aws_vpc.main[0].id`, with `*` for an index. */
export function namesIn(value: Value | undefined): string[] {
  const formula = formulaOf(value);
  if (formula?.op === 'name') return [formula.name];
  if (formula?.op !== 'steps') return [];
  const root = namesIn(formula.of);
  const steps = formula.steps.map((step) => (typeof step === 'string' ? step : '*'));
  return root.length > 0 ? [...root, ...steps] : [];
}
