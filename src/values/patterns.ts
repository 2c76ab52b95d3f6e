import { RE2JS } from 're2js';
import { remembering } from './remembering.ts';

export const compiled = remembering((pattern) => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
});

/** Go's unanchored match. A pattern that Go cannot compile rules nothing out. */
export function matches(pattern: string, text: string): boolean {
  return compiled(pattern)?.test(text) ?? true;
}
