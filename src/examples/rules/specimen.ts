import type { Specimen } from '../../model/conditions.ts';
import { givenSpecimen } from '../../model/judging/specimen.ts';
import type { JsonValue } from '../../model/property.ts';
import { textsFormatted } from '../scalars/vocabulary.ts';

/** Only the texts that examples use for a format are known to have it. */
export function specimenOf(value: JsonValue, json?: string): Specimen {
  return givenSpecimen(value, (text, format) => textsOf(format)?.includes(text) ?? true, json);
}

export function textsOf(format = ''): string[] | undefined {
  return textsFormatted.get(format.replaceAll('-', ''));
}
