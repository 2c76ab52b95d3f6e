import { stringOf } from './syntax/queries.ts';
import type { Statement } from './syntax/tree.ts';

export interface Docstring {
  /** What comes before the parameters. */
  description?: string;
  /** By Python name. */
  parameters: Map<string, string>;
}

/** What the generator writes where the schema has no description. */
const placeholders = [
  /^Create a \S+ resource with the given unique name, props, and options\.$/,
  /^Use this data source to access information about an existing resource\.$/,
];

/** The generator indents a parameter's further lines by the width of `:param `. */
const continuation = /^ {1,7}/;

/** The text of a statement that is a string alone, without its indentation. */
export function docTextOf(statement: Statement | undefined): string | undefined {
  const text = statement?.kind === 'expression' ? stringOf(statement.value) : undefined;
  if (text === undefined) return undefined;
  const lines = text.split('\n');
  // The closing quotes show the margin, even where every line of text is indented further.
  const margin = /^[ \t]*/.exec(lines.at(-1) ?? '')?.[0] ?? '';
  const dedented = lines.map((line) =>
    line.startsWith(margin) ? line.slice(margin.length) : line,
  );
  return dedented.join('\n').trim() || undefined;
}

/** Only a line that names one of `names` starts a parameter, as examples can hold `:param` too. */
export function readDocstring(body: Statement[], names: string[]): Docstring {
  const known = new Set(names);
  const opening: string[] = [];
  const parameters = new Map<string, string[]>();
  let current = opening;
  for (const line of docTextOf(body[0])?.split('\n') ?? []) {
    const colon = line.startsWith(':param ') ? `${line} `.indexOf(': ') : -1;
    const name = colon < 0 ? '' : line.slice(line.lastIndexOf(' ', colon) + 1, colon);
    if (known.has(name)) parameters.set(name, (current = [line.slice(colon + 2)]));
    else current.push(current === opening ? line : line.replace(continuation, ''));
  }
  const description = opening.join('\n').trim();
  const isWritten = description && !placeholders.some((pattern) => pattern.test(description));
  return {
    description: isWritten ? description : undefined,
    parameters: new Map([...parameters].map(([name, lines]) => [name, lines.join('\n').trim()])),
  };
}
