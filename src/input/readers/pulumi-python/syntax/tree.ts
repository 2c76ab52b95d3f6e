import type { Scalar } from '../../../../model/property.ts';

/** As much of Python's expressions as a generated SDK says anything with. */
export type Expression =
  /** Dotted, as in `pulumi.Input`. */
  | { kind: 'name'; name: string }
  | { kind: 'literal'; value: Scalar | null }
  | Call
  | { kind: 'subscript'; target: Expression; items: Expression[] }
  | { kind: 'or'; items: Expression[] }
  /** A list, a comparison or anything else, as the expressions within it. */
  | { kind: 'compound'; items: Expression[] };

export interface Call {
  kind: 'call';
  target: Expression;
  items: Expression[];
  keywords: [name: string, value: Expression][];
}

export type Statement =
  | ClassDefinition
  | FunctionDefinition
  | Assignment
  /** `from <module> import <name> as <alias>`; `module` keeps its leading dots. */
  | { kind: 'import'; module: string; name: string; alias: string }
  /** An expression that stands alone, or is returned or raised. */
  | { kind: 'expression'; value: Expression };

export interface Assignment {
  kind: 'assignment';
  target: Expression;
  value: Expression;
}

interface Definition {
  name: string;
  decorators: Expression[];
  body: Statement[];
}

export interface ClassDefinition extends Definition {
  kind: 'class';
  bases: Expression[];
}

export interface FunctionDefinition extends Definition {
  kind: 'function';
  parameters: Parameter[];
  returns?: Expression;
}

export interface Parameter {
  name: string;
  annotation?: Expression;
  hasDefault: boolean;
}
