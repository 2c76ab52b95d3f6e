/** Indents every line that is not empty. */
export function indent(code: string, unit: string): string {
  return code.replace(/^(?=[^\n])/gm, unit);
}

/** Items on lines of their own between two brackets, which formatters then leave as they are. */
export function block(open: string, items: string[], close: string, unit: string): string {
  if (items.length === 0) return open + close;
  return `${open}\n${indent(items.join('\n'), unit)}\n${close}`;
}

/** The parts of a program that are not empty, with a blank line between them. */
export function paragraphs(...parts: (string | string[])[]): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : part.join('\n')))
    .filter(Boolean)
    .join('\n\n');
}

/** Of Java and C#, which also break their calls alike. */
export const unit = '    ';

const longestInlineItems = 60;

export function fitsInline(items: string[]): boolean {
  const inline = items.join(', ');
  return inline.length <= longestInlineItems && !inline.includes('\n');
}

/** A lone argument, such as a builder, starts on the line of its call, as in Pulumi's own examples. */
export function call(callee: string, items: string[]): string {
  if (fitsInline(items) || items.length === 1) return `${callee}(${items.join(', ')})`;
  return `${callee}(\n${indent(items.join(',\n'), unit)})`;
}
