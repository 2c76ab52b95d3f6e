import { z } from 'zod';
import { InputError } from '../../model/problem.ts';

export const hexColour = z
  .string()
  .trim()
  .refine((value) => /^#?(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(value), {
    error: 'This is not a hex colour.',
    params: { hint: "Write it as in CSS, in quotes: '#0b6b63'." },
  });

/** YAML reads `accent: #0b6b63` as a key without a value, which would be ignored. */
export function refuseUnquotedAccent(text: string, file: string): void {
  for (const [index, line] of text.split('\n').entries()) {
    const colour = /^accent:\s+(#[\da-f]{3,8})\b/i.exec(line)?.[1];
    if (!colour) continue;
    throw new InputError({
      file,
      place: `line ${index + 1}`,
      message: 'In YAML a # starts a comment, so the accent has no value.',
      hint: `Put it in quotes: accent: '${colour}'`,
    });
  }
}
