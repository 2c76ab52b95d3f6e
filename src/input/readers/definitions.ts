import { InputError } from '../../model/problem.ts';
import type { Mapping } from './documents/mapping.ts';
import { describeShape, isRecord } from './documents/values.ts';

/** A malformed section is an error and no warning, as a site without it would mislead. */
export function definitionsOf(schema: Mapping, section: string, hint: string): [string, Mapping][] {
  const value = schema.raw[section];
  if (!schema.has(section) || isRecord(value)) return schema.mapping(section).entries();
  const message = `Expected a mapping but found ${describeShape(value)}.`;
  throw new InputError(schema.problem(message, hint, section));
}
