import { YAML11_SCHEMA, YAMLException } from 'js-yaml';
import type { JsonValue } from '../../../model/property.ts';
import { remembering } from '../../../values/remembering.ts';
import { toJson } from '../../../values/tree.ts';
import { type Dialect, readYaml } from '../../../values/yaml.ts';

/** Helm reads YAML 1.1 without its dates and times. */
export const helmDialect: Dialect = (text, line, isQuoted) => {
  if (isQuoted || text.includes(':')) return undefined;
  const { value } = YAML11_SCHEMA.resolveImplicitScalarTag(text);
  if (typeof value === 'boolean') return { kind: 'scalar', line, value };
  if (typeof value !== 'number') return undefined;
  return { kind: 'scalar', line, value: Number.isFinite(value) ? value : text };
};

/** The value of commented-out YAML, if it is sound. Callers share it, and must not change it. */
export const valueIn = remembering((text): JsonValue | undefined => {
  try {
    return readYaml(text, { dialect: helmDialect }).map(toJson)[0];
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
});
