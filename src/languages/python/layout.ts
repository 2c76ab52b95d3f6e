import type { JsonValue } from '../../model/property.ts';
import { list, literal, oneLine, type Expression, type Item } from '../shared/expression.ts';

const lineWidth = 88;
const step = '    ';

export function dictionary(entries: [key: string, value: Expression][]): Expression {
  const items = entries.map(([key, value]) => ({ label: `${literal(key)}: `, value }));
  return { open: '{', items, close: '}' };
}

export function jsonLiteral(value: JsonValue): Expression {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'object') return literal(value);
  if (Array.isArray(value)) return list(value.map(jsonLiteral));
  return dictionary(Object.entries(value).map(([key, entry]) => [key, jsonLiteral(entry)]));
}

/** A statement in Black's layout. With a variable, it is an assignment. */
export function statement(value: Expression, variable?: string): string {
  const bare = itemText({ label: variable && `${variable} = `, value }, '', '');
  if (!variable || bare.split('\n', 1).every(fits)) return bare;
  // Parentheses make room for a long callee, and are used only if they make enough.
  const inner = itemText({ value }, step, '');
  return inner.split('\n').every(fits) ? `${variable} = (\n${inner}\n)` : bare;
}

/** Black keeps one item on each line between brackets whose last item ends in a comma. */
function itemText({ label = '', value }: Item, margin: string, end: string): string {
  const flat = oneLine(value);
  const line = `${margin}${label}${flat}${end}`;
  if (typeof value === 'string' || value.items.length === 0) return line;
  if (flat !== undefined && fits(line)) return line;
  const items = value.items.map((item) => itemText(item, margin + step, ','));
  return [margin + label + value.open, ...items, margin + value.close + end].join('\n');
}

function fits(line: string): boolean {
  return line.length <= lineWidth;
}
