import type { Scalar } from '../../../../model/property.ts';
import type { Assignment, Call, Expression, FunctionDefinition, Statement } from './tree.ts';

/** A dotted name, or that of what is called or subscripted. Empty for anything else. */
export function nameOf(expression: Expression | undefined): string {
  if (expression?.kind === 'name') return expression.name;
  return expression && 'target' in expression ? nameOf(expression.target) : '';
}

export function lastNameOf(expression: Expression | undefined): string {
  const name = nameOf(expression);
  return name.slice(name.lastIndexOf('.') + 1);
}

export function scalarOf(expression: Expression | undefined): Scalar | undefined {
  return expression?.kind === 'literal' ? (expression.value ?? undefined) : undefined;
}

export function stringOf(expression: Expression | undefined): string | undefined {
  const value = scalarOf(expression);
  return typeof value === 'string' ? value : undefined;
}

export function itemsOf(expression: Expression | undefined): Expression[] {
  return expression && 'items' in expression ? expression.items : [];
}

export function stringsIn(expression: Expression | undefined): string[] {
  return itemsOf(expression).flatMap((item) => stringOf(item) ?? []);
}

export function keywordOf(call: Expression | undefined, name: string): Expression | undefined {
  return call?.kind === 'call' ? call.keywords.find(([key]) => key === name)?.[1] : undefined;
}

export function findNamed<Found extends Expression>(list: Found[], lastName: string) {
  return list.find((expression) => lastNameOf(expression) === lastName);
}

export function assignmentsIn(body: Statement[]): Assignment[] {
  return body.filter((statement) => statement.kind === 'assignment');
}

export function functionsIn(body: Statement[]): FunctionDefinition[] {
  return body.filter((statement) => statement.kind === 'function');
}

/** The calls that a block makes itself, leaving out those of the definitions in it. */
export function callsIn(body: Statement[]): Call[] {
  return body.flatMap((statement) => ('value' in statement ? callsWithin(statement.value) : []));
}

export function callsWithin(expression: Expression): Call[] {
  const inner = itemsOf(expression).flatMap(callsWithin);
  if (expression.kind !== 'call') return inner;
  const inKeywords = expression.keywords.flatMap(([, value]) => callsWithin(value));
  return [expression, ...callsWithin(expression.target), ...inner, ...inKeywords];
}
