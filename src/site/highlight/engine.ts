import type { RegexEngine } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { ensure } from '../../model/maps.ts';

type Scanner = ReturnType<RegexEngine['createScanner']>;
type Match = ReturnType<Scanner['findNextMatchSync']>;
type Patterns = Parameters<RegexEngine['createScanner']>[0];

/** In characters. Such a pattern takes long to compile. */
const longPattern = 700;

/**
 * Few lines miss the cache, so compiling grammars costs most. Shiki compiles all the patterns of
 * each rule anew, although rules include one another. Here they share what they have in common.
 */
export async function createEngine(): Promise<RegexEngine> {
  const oniguruma = await createOnigurumaEngine(import('shiki/wasm'));
  const compiled = new Map<string, Scanner>();
  return {
    createString: (text) => oniguruma.createString(text),
    createScanner: (patterns) =>
      combine(
        stretchesOf(patterns).map((stretch) => ({
          scanner: ensure(compiled, stretch.join('\0'), () => oniguruma.createScanner(stretch)),
          size: stretch.length,
        })),
      ),
  };
}

/** Cuts after each long pattern, so that rules cut alike, and after the first, which ends the rule. */
function stretchesOf(patterns: Patterns): Patterns[] {
  const isLong = (pattern: string | RegExp) => String(pattern).length > longPattern;
  if (!patterns.some(isLong)) return [patterns];
  const stretches: Patterns[] = [];
  let start = 0;
  for (const [at, pattern] of patterns.entries())
    if (at === 0 || at === patterns.length - 1 || isLong(pattern))
      stretches.push(patterns.slice(start, (start = at + 1)));
  return stretches;
}

/** As in one scanner, the leftmost match wins, and then the first pattern. */
function combine(parts: { scanner: Scanner; size: number }[]): Scanner {
  const startOf = (match: Match) => match?.captureIndices[0]?.start ?? Infinity;
  return {
    findNextMatchSync(line, position, options) {
      let best: Match = null;
      let before = 0;
      for (const { scanner, size } of parts) {
        const match = scanner.findNextMatchSync(line, position, options);
        if (match && startOf(match) < startOf(best))
          best = { index: before + match.index, captureIndices: match.captureIndices };
        if (startOf(best) === position) break;
        before += size;
      }
      return best;
    },
  };
}
