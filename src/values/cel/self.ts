import { evaluate } from '@marcbachmann/cel-js';
import { memoize } from '../../model/maps.ts';
import type { Release } from '../../model/release.ts';
import { isParsedForRules } from '../formats.ts';
import { elementOf, propertiesIn, type Shape } from '../shape.ts';
import type { Value } from '../tree.ts';

const escapes = { __: 'underscores', '.': 'dot', '-': 'dash', '/': 'slash' };
const keyword =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

/** The name by which a Kubernetes rule reads a field. */
export function escapedName(name: string): string {
  if (keyword.test(name)) return `__${name}__`;
  return name.replace(/__|[./-]/g, (mark) => `__${escapes[mark as keyof typeof escapes]}__`);
}

/** Only those that differ from the name. */
const escapedNames = memoize((properties: Map<string, unknown>) => {
  const pairs = [...properties.keys()].map((name) => [name, escapedName(name)] as const);
  return new Map(pairs.filter(([name, escaped]) => name !== escaped));
});

/** A stored value as a rule sees it: with declared fields only, and integers told from doubles. */
export function selfOf(release: Release, value: Value, shape: Shape | undefined): unknown {
  if (value.kind === 'hole') return '';
  if (value.kind === 'scalar') {
    const format = shape?.constraints?.format;
    if (typeof value.value === 'string' && isParsedForRules(format))
      return parsed(value.value, format);
    const isDouble = shape?.kind === 'primitive' && shape.name === 'number';
    return !isDouble && Number.isInteger(value.value) ? BigInt(value.value ?? 0) : value.value;
  }
  const element = elementOf(shape);
  if (value.kind === 'list') return value.items.map((item) => selfOf(release, item, element));
  const properties = propertiesIn(release, shape);
  const fields = new Map<string, unknown>();
  for (const [name, field] of value.fields) {
    const type = properties ? properties.get(name)?.type : element;
    if (properties && !type) continue;
    const seen = selfOf(release, field, type);
    fields.set(name, seen);
    const escaped = properties && escapedNames(properties).get(name);
    if (escaped) fields.set(escaped, seen);
  }
  return fields;
}

/** A text that cannot be parsed here stays one. */
function parsed(text: string, format?: string): unknown {
  try {
    if (format === 'byte') return Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
    if (format === 'duration') return evaluate('duration(text)', { text });
    return Number.isNaN(Date.parse(text)) ? text : new Date(text);
  } catch {
    return text;
  }
}
