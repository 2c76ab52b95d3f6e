import { maxNesting } from '../../../values/tree.ts';

/** Operators nest without brackets, as in `a => a => a`. */
const maxOpenTokens = 10_000;

/** A comment, string or token, and the space after it. Each may be left open, so none is scanned twice. */
const token =
  /(?:\/\*[^]*?(?:\*\/|$)|\/\/.*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|=>|\w+|[^])\s*/y;

/**
 * The offset at which a script nests too deeply, if it does. The parser is native code, and
 * overflowing its stack would end the process without a word.
 */
export function findExcessiveNesting(text: string): number | undefined {
  const open: { bracket: string; tokens: number }[] = [];
  let tokens = 0;
  // A token's first character says enough, and a match for each of millions would cost far more.
  for (let index = (token.lastIndex = 0); token.test(text); index = token.lastIndex) {
    const found = text.charAt(index);
    const isComment = found === '/' && '*/'.includes(text.charAt(index + 1));
    if (isComment || found === '"' || found === "'") continue;
    tokens++;
    if (found === '(' || found === '[' || found === '{' || found === '<')
      open.push({ bracket: found, tokens });
    else if (found === '>' && open.at(-1)?.bracket === '<') open.pop();
    else if (found === ')' || found === ']' || found === '}' || found === ';') {
      // Any that are left were comparisons.
      while (open.at(-1)?.bracket === '<') open.pop();
      if (found !== ';') tokens = open.pop()?.tokens ?? 0;
    }
    if (found === ',' || found === ';' || found === '}') tokens = open.at(-1)?.tokens ?? 0;
    if (open.length > maxNesting || tokens > maxOpenTokens) return index;
  }
  return undefined;
}
