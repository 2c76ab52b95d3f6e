import { YAML11_SCHEMA, YAMLException } from 'js-yaml';
import type { JsonValue } from '../../../model/property.ts';
import { remembering } from '../../../values/remembering.ts';
import { fieldsOf, hasHoles, toJson, type Value } from '../../../values/tree.ts';
import { type Dialect, readYaml } from '../../../values/yaml.ts';

/** Helm reads YAML 1.1 without its dates and times. */
export const helmDialect: Dialect = (text, line, isQuoted) => {
  if (isQuoted || text.includes(':')) return undefined;
  const { value } = YAML11_SCHEMA.resolveImplicitScalarTag(text);
  if (typeof value === 'boolean') return { kind: 'scalar', line, value };
  if (typeof value !== 'number') return undefined;
  return { kind: 'scalar', line, value: Number.isFinite(value) ? value : text };
};

const commentedOut = remembering((text): Value | undefined => {
  try {
    return readYaml(text, { dialect: helmDialect })[0];
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
});

/** The value of commented-out YAML, if it is sound. A bare `{{ template }}` in it has no value. */
export function valueIn(text: string): JsonValue | undefined {
  const value = commentedOut(text);
  return value && !hasHoles(value) ? toJson(value) : undefined;
}

export function outerKeysIn(text: string): string[] {
  return fieldsOf(commentedOut(text)).map(([name]) => name);
}
