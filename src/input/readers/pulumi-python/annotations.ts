import type { Scalar } from '../../../model/property.ts';
import { anyType, isAny, type PrimitiveName, type TypeRef, unionOf } from '../../../model/types.ts';
import { asPlain } from '../pulumi-sdk/members.ts';
import { parseAnnotation } from './syntax/parse.ts';
import { lastNameOf, scalarOf } from './syntax/queries.ts';
import type { Expression } from './syntax/tree.ts';

export interface TypeHint {
  /** Classes are `unresolved` under their Python names until the package is linked. */
  type: TypeRef;
  /** How many times `Optional` wraps the type. */
  optionals: number;
  /** Whether it takes an `Output`. */
  isInput: boolean;
  constant?: Scalar;
}

const primitives = new Map<string, PrimitiveName>([
  ['str', 'string'],
  ['int', 'integer'],
  ['float', 'number'],
  ['bool', 'boolean'],
  ['Any', 'any'],
  ['pulumi.Asset', 'asset'],
  ['pulumi.Archive', 'archive'],
]);

/** With `marksPlain`, each level that `pulumi.Input` does not wrap is marked as plain. */
export function readAnnotation(expression: Expression | undefined, marksPlain = false): TypeHint {
  const annotation = unwrap(expression, marksPlain);
  const { type, isInput } = annotation;
  // `Any` takes an `Output` without saying so.
  const isPlain = marksPlain && !isInput && !isAny(type);
  return isPlain ? { ...annotation, type: asPlain(type) } : annotation;
}

function unwrap(expression: Expression | undefined, marksPlain: boolean): TypeHint {
  const bare = (type: TypeRef): TypeHint => ({ type, optionals: 0, isInput: false });
  if (expression?.kind === 'literal' && typeof expression.value === 'string') {
    return unwrap(parseAnnotation(expression.value), marksPlain);
  }
  if (expression?.kind === 'name') return bare(namedType(expression.name));
  if (expression?.kind !== 'subscript') return bare(anyType);
  const { items } = expression;
  switch (lastNameOf(expression)) {
    case 'Optional': {
      const inner = unwrap(items[0], marksPlain);
      return { ...inner, optionals: inner.optionals + 1 };
    }
    case 'Input':
      return { ...unwrap(items[0], marksPlain), isInput: true };
    case 'Sequence':
    case 'List':
      return bare({ kind: 'array', element: readAnnotation(items[0], marksPlain).type });
    case 'Mapping':
    case 'Dict':
      return bare({ kind: 'map', element: readAnnotation(items[1], marksPlain).type });
    case 'Union':
      return bare(readUnion(items.map((item) => unwrap(item, marksPlain).type)));
    case 'Literal': {
      const constant = scalarOf(items[0]);
      return { ...bare({ kind: 'primitive', name: primitiveOf(constant) }), constant };
    }
    default:
      // `Output`, `InputType` and `Awaitable` add nothing to what they hold.
      return unwrap(items[0], marksPlain);
  }
}

function namedType(name: string): TypeRef {
  const primitive = primitives.get(name.replace(/^_?builtins\./, ''));
  return primitive ? { kind: 'primitive', name: primitive } : { kind: 'unresolved', name };
}

function primitiveOf(value: Scalar | undefined): PrimitiveName {
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  return typeof value === 'boolean' ? 'boolean' : 'string';
}

/** A class and its `Dict` are one type, and so is the union of `Asset` and `Archive`. */
function readUnion(written: TypeRef[]): TypeRef {
  const all = written.flatMap((member) => (member.kind === 'union' ? member.members : member));
  const names = all.map((member) => ('name' in member ? member.name : ''));
  const members = all.filter((_, index) => {
    const name = names[index] ?? '';
    if (name === 'archive') return !names.includes('asset');
    return !(name.endsWith('Dict') && names.includes(name.slice(0, -'Dict'.length)));
  });
  return unionOf(members);
}
