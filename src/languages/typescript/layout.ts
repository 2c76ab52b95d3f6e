import type { JsonValue } from '../../model/property.ts';
import {
  list,
  literal,
  oneLine,
  type Brackets,
  type Expression,
  type Item,
} from '../shared/expression.ts';

const lineWidth = 80;
const step = '  ';
/** Prettier never moves a value below a key of up to four characters. */
const shortLabelLength = 'name: '.length;

export function objectLiteral(entries: [key: string, value: Expression][]): Brackets {
  const items = entries.map(([key, value]) => {
    const isShorthand = key === value && keyOf(key) === key && !/^(?:true|false|null)$/.test(key);
    return { label: isShorthand ? '' : `${keyOf(key)}: `, value };
  });
  return { open: '{', items, close: '}' };
}

function keyOf(key: string): string {
  // Unless it is computed, this key sets the prototype.
  if (key === '__proto__') return `[${literal(key)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : literal(key);
}

/** `escape` is applied to each key and string. */
export function jsonLiteral(value: JsonValue, escape = (text: string) => text): Expression {
  if (value === null || typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return literal(value);
  if (typeof value === 'string') return literal(escape(value));
  if (Array.isArray(value)) return list(value.map((item) => jsonLiteral(item, escape)));
  return objectLiteral(
    Object.entries(value).map(([key, entry]) => [escape(key), jsonLiteral(entry, escape)]),
  );
}

/** A statement as Prettier lays it out by default. With a variable, it is a declaration. */
export function statement(value: Expression, variable?: string): string {
  return itemText({ label: variable && `const ${variable} = `, value }, '', ';');
}

function itemText({ label = '', value }: Item, margin: string, end: string): string {
  const flat = isMatrix(value) ? undefined : oneLine(value);
  const start = margin + label;
  if (flat !== undefined && fits(start + flat + end)) return start + flat + end;

  const isWhole = typeof value === 'string' || value.items.length === 0;
  const firstPiece = isWhole ? `${flat}${end}` : value.open;
  const mayMove = label.length > shortLabelLength && !/^(?:\d|true$|false$)/.test(flat ?? '');
  if (mayMove && !fits(start + firstPiece)) {
    return `${start.trimEnd()}\n${itemText({ value }, margin + step, end)}`;
  }
  if (isWhole) return isPath(value) ? wrapped(start, firstPiece, margin) : start + firstPiece;
  return (hugged(value, start, margin) ?? exploded(value, start, margin)) + value.close + end;
}

/** Such as an enum's member. */
function isPath(value: Expression): boolean {
  return typeof value === 'string' && /^[\p{L}_$]/u.test(value) && value.split('.').length > 2;
}

function wrapped(start: string, path: string, margin: string): string {
  const pieces = path.split(/(?=\.)/);
  const lines = pieces.map((piece, at) => (at === 0 ? start : margin + step) + piece);
  return filled(lines, '').join('\n');
}

/** A call whose last argument is an object or list that opens on the line of the callee. */
function hugged({ open, items, close }: Brackets, start: string, margin: string) {
  const last = items.at(-1)?.value;
  if (close !== ')' || typeof last !== 'object' || last.close === ')') return undefined;
  const others = items.slice(0, -1).map(({ value }) => oneLine(value));
  if (last.items.length === 0 || others.includes(undefined)) return undefined;
  const head = start + open + [...others, ''].join(', ');
  return fits(head + last.open) ? exploded(last, head, margin) + last.close : undefined;
}

function exploded({ open, items }: Brackets, start: string, margin: string): string {
  const lines = items.map((item) => itemText(item, margin + step, ','));
  const isNumbers = items.every(({ value }) => typeof value === 'string' && /^-?\d/.test(value));
  const body = open === '[' && isNumbers ? filled(lines, ' ') : lines;
  return `${start}${open}\n${body.join('\n')}\n${margin}`;
}

/** Joins lines for as long as they fit. */
function filled(lines: string[], gap: string): string[] {
  const rows: string[] = [];
  for (const line of lines) {
    const longer = `${rows.at(-1)}${gap}${line.trimStart()}`;
    if (rows.length > 0 && fits(longer)) rows[rows.length - 1] = longer;
    else rows.push(line);
  }
  return rows;
}

/** Prettier gives a line to each of several lists that have several items. */
function isMatrix(value: Expression): boolean {
  const isLong = (part: Expression): part is Brackets =>
    typeof part === 'object' && part.open === '[' && part.items.length > 1;
  return isLong(value) && value.items.every((item) => isLong(item.value));
}

function fits(line: string): boolean {
  return line.length <= lineWidth;
}
