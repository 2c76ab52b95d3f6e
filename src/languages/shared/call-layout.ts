import { indent } from './layout.ts';

// Java and C# break their calls alike.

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
