import type { JsonValue } from '../../model/property.ts';

// TypeScript and Python write literal data nearly alike. Examples in documentation are often
// fragments or slightly wrong, so this takes what it understands where a parser would refuse all.

export type Entries = Record<string, JsonValue>;

/** The value of a reference such as `pki.path`, if the code has given it. */
type Resolve = (reference: string) => JsonValue | undefined;

const token =
  /\n|(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|`[^`]*`?|"(?:[^"\\\n]|\\.)*"|[\w.-]+|\S/g;
const maxDepth = 32;

/** The tokens from an opening bracket to its partner, without comments. */
function tokensFrom(code: string, start: number): string[] {
  const tokens: string[] = [];
  token.lastIndex = start;
  let depth = 0;
  for (let text; (text = token.exec(code)?.[0]);) {
    if (!/^(?:#|\/[/*])/.test(text)) tokens.push(text);
    depth += nestingOf(text);
    if (depth === 0 || depth > maxDepth) break;
  }
  return tokens;
}

function nestingOf(text: string): number {
  return text.length === 1 ? Number('{[('.includes(text)) - Number('}])'.includes(text)) : 0;
}

/** The parts between a bracket's commas and line ends. */
function partsOf(bracketed: string[]): string[][] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const text of bracketed.slice(1, -1)) {
    depth += nestingOf(text);
    if (depth === 0 && (text === ',' || text === '\n')) parts.push([]);
    else parts.at(-1)?.push(text);
  }
  return parts.filter(({ length }) => length > 0);
}

/** The named values of the object or call whose bracket opens at `start`. */
export function literalsAt(code: string, start: number, resolve: Resolve): Entries {
  function entriesOf(bracketed: string[]): Entries {
    const entries = new Map<string, JsonValue>();
    for (const part of partsOf(bracketed)) {
      const { 0: first = '', 1: second } = part;
      // TypeScript passes the inputs as one argument.
      if (first === '{') return entriesOf(part);
      if (second === '=' || second === ':')
        entries.set(first.replaceAll('"', ''), valueOf(part.slice(2)));
    }
    return Object.fromEntries(entries);
  }

  function valueOf(tokens: string[]): JsonValue {
    const { 0: first = '', 1: second } = tokens;
    if (tokens.length === 1) return scalarOf(first) ?? resolve(first) ?? null;
    if (tokens.includes('for')) return null;
    if (first === '{') return entriesOf(tokens);
    if (first === '[') return partsOf(tokens).map(valueOf);
    return first.endsWith('Args') && second === '(' ? entriesOf(tokens.slice(1)) : null;
  }

  return entriesOf(tokensFrom(code, start));
}

function scalarOf(text: string): JsonValue | undefined {
  if (/^(?:true|false)$/i.test(text)) return /^t/i.test(text);
  if (/^-?\d+(?:\.\d+)?$/.test(text)) return Number(text);
  const isPlain = /^"(?:[^"\\]|\\")*"$/.test(text) && !text.includes('${');
  return isPlain ? text.slice(1, -1).replaceAll('\\"', '"') : undefined;
}
