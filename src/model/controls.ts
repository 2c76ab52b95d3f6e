import { unicodeEscape } from './text.ts';

/** Control characters could move a cursor or retitle a window; bidi controls reorder text. */
const controls = /[^\P{Cc}\t\n]|\p{Bidi_Control}/gu;

export function hasControls(text: string): boolean {
  return text.search(controls) >= 0;
}

/** For prose, where they say nothing. */
export function withoutControls(text: string): string {
  return text.replace(controls, (control, at: number) => {
    if (control === '\r') return text[at + 1] === '\n' ? '' : '\n';
    return '\v\f\u0085'.includes(control) ? ' ' : '';
  });
}

/** For output, whose names and values must stay true. An escape means the same inside a string. */
export function escapeControls(text: string): string {
  if (!hasControls(text)) return text;
  return text.replace(controls, (control, at: number) =>
    control === '\r' && text[at + 1] === '\n' ? '' : unicodeEscape(control),
  );
}
