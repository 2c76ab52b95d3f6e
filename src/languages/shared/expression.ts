import { stringLiteral } from './typed-values.ts';

/** Code that is yet to be laid out. A string is never broken. */
export type Expression = string | Brackets;

export interface Brackets {
  /** With the callee, if there is one. */
  open: string;
  items: Item[];
  close: string;
}

export interface Item {
  /** A key or keyword, with the sign that follows it. */
  label?: string;
  value: Expression;
}

export function list(values: Expression[]): Brackets {
  return { open: '[', items: values.map((value) => ({ value })), close: ']' };
}

export function call(callee: string, values: Expression[], keywords: Item[] = []): Brackets {
  const items = [...values.map((value) => ({ value })), ...keywords];
  return { open: `${callee}(`, items, close: ')' };
}

/** An expression on one line, unless it has labelled items, which read best on a line each. */
export function oneLine(expression: Expression): string | undefined {
  if (typeof expression === 'string') return expression;
  const parts = [];
  for (const { label, value } of expression.items) {
    const part = label === undefined ? oneLine(value) : undefined;
    if (part === undefined) return undefined;
    parts.push(part);
  }
  return expression.open + parts.join(', ') + expression.close;
}

/** Prettier and Black agree on numbers, and on choosing the quote that needs fewer escapes. */
export function literal(value: string | number): string {
  if (typeof value === 'number') return String(value).replace('e+', 'e');
  const json = stringLiteral(value);
  if (value.split('"').length <= value.split("'").length) return json;
  const body = json
    .slice(1, -1)
    .replace(/\\.|'/g, (match) => (match === '\\"' ? '"' : match === "'" ? "\\'" : match));
  return `'${body}'`;
}
