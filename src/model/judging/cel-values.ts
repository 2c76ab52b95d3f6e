import { indexOf } from '../lookup.ts';
import type { JsonValue, Property } from '../property.ts';
import type { Release } from '../release.ts';
import type { TypeRef } from '../types.ts';

const escapes = { __: 'underscores', '.': 'dot', '-': 'dash', '/': 'slash' };
const keyword =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

/** The name by which a Kubernetes rule reads a field. */
export function escapedName(name: string): string {
  if (keyword.test(name)) return `__${name}__`;
  return name.replace(/__|[./-]/g, (mark) => `__${escapes[mark as keyof typeof escapes]}__`);
}

/** A value as a rule sees it: with its defaults filled in, and its integers told from doubles. */
export function selfOf(release: Release, value: JsonValue, shape: TypeRef | Property[]): unknown {
  const { types } = indexOf(release);
  const convert = (json: JsonValue, type: TypeRef | undefined): unknown => {
    const element = type && 'element' in type ? type.element : undefined;
    if (Array.isArray(json)) return json.map((item) => convert(item, element));
    if (typeof json === 'number') {
      const isDouble = type?.kind === 'primitive' && type.name === 'number';
      return isDouble || !Number.isInteger(json) ? json : BigInt(json);
    }
    if (json === null || typeof json !== 'object') return json;
    const named = type?.kind === 'named' ? types.get(type.token) : undefined;
    if (named?.kind === 'object') return withDefaults(json, named.properties);
    return new Map(Object.entries(json).map(([key, entry]) => [key, convert(entry, element)]));
  };
  const withDefaults = (data: Record<string, JsonValue>, properties: Property[]) => {
    const fields = new Map<string, unknown>();
    for (const { name, type, default: preset } of properties) {
      const json = Object.hasOwn(data, name) ? data[name] : preset;
      if (json === undefined) continue;
      const field = convert(json, type);
      fields.set(name, field).set(escapedName(name), field);
    }
    return fields;
  };
  return Array.isArray(shape)
    ? withDefaults(value as Record<string, JsonValue>, shape)
    : convert(value, shape);
}
