import { maxNesting } from '../../../values/tree.ts';

/** Operators nest without brackets, as in `a => a => a`. */
const maxOpenTokens = 10_000;

/** A comment or string, or else a token. Each may be left open, so none is scanned twice. */
const token =
  /\/\*[^]*?(?:\*\/|$)|\/\/.*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|(=>|\w+|\S)/g;

/**
 * The offset at which a script nests too deeply, if it does. The parser is native code, and
 * overflowing its stack would end the process without a word.
 */
export function findExcessiveNesting(text: string): number | undefined {
  const open: { bracket: string; tokens: number }[] = [];
  let tokens = 0;
  for (const { 1: found, index } of text.matchAll(token)) {
    if (found === undefined) continue;
    tokens++;
    if ('([{<'.includes(found)) open.push({ bracket: found, tokens });
    else if (found === '>' && open.at(-1)?.bracket === '<') open.pop();
    else if (')]};'.includes(found)) {
      // Any that are left were comparisons.
      while (open.at(-1)?.bracket === '<') open.pop();
      if (found !== ';') tokens = open.pop()?.tokens ?? 0;
    }
    if (',;}'.includes(found)) tokens = open.at(-1)?.tokens ?? 0;
    if (open.length > maxNesting || tokens > maxOpenTokens) return index;
  }
  return undefined;
}
