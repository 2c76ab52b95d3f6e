import { LRUCache } from 'lru-cache';
import { createShikiPrimitive } from 'shiki/core';
import { EncodedTokenMetadata, INITIAL } from 'shiki/textmate';
import { ensure } from '../../model/maps.ts';
import { createEngine } from './engine.ts';
import type { GrammarSource } from './grammars.ts';
import { shapeOf } from './line-shape.ts';
import { createStateIds, type GrammarState } from './state-ids.ts';
import { classOfColour, type Run, theme } from './theme.ts';

// Limits on size, not on time, keep the output the same on every machine.
const longestLine = 500;
const greatestDepth = 200;
/** In characters of cached lines, each of which also counts for its bookkeeping. */
const cacheSize = 8_000_000;
const lineOverhead = 50;

interface TokenizedLine {
  runs: Run[];
  endState: GrammarState;
}

type Tokenize = (code: string, grammar: GrammarSource) => Run[];

/** Examples repeat most of their lines, so each shape of line is tokenized once per state it starts in. */
export async function createTokenizer(): Promise<Tokenize> {
  const engine = await createEngine();
  const shiki = createShikiPrimitive({ engine, themes: [theme], langs: [], warnings: false });
  const classes = shiki.setTheme(theme.name).colorMap.map(classOfColour);
  const loaded = new Set<GrammarSource>();
  const idOf = createStateIds();
  const cache = new LRUCache<string, TokenizedLine>({
    maxSize: cacheSize,
    sizeCalculation: (_, key) => key.length + lineOverhead,
  });

  function tokenizeLine(line: string, state: GrammarState, name: string): TokenizedLine {
    // The result alternates each token's start with its encoded attributes.
    const { tokens: encoded, ruleStack } = shiki.getLanguage(name).tokenizeLine2(line, state);
    const runs: Run[] = [];
    for (let index = 0; index < encoded.length; index += 2) {
      const className = classes[EncodedTokenMetadata.getForeground(encoded[index + 1] ?? 0)] ?? '';
      runs.push({ className, end: encoded[index + 2] ?? line.length });
    }
    return { runs, endState: ruleStack as GrammarState };
  }

  return (code, grammar) => {
    if (!loaded.has(grammar)) {
      shiki.loadLanguageSync(grammar.parts);
      loaded.add(grammar);
    }
    let state = INITIAL as GrammarState;
    const runs: Run[] = [];
    let start = 0;
    for (const line of code.split('\n')) {
      if (line.length <= longestLine && state.depth <= greatestDepth) {
        const shape = shapeOf(line, grammar);
        const key = `${grammar.name} ${idOf(state)} ${shape.text}`;
        const known = ensure<string, TokenizedLine>(cache, key, () =>
          tokenizeLine(shape.text, state, grammar.name),
        );
        state = known.endState;
        for (const { className, end } of known.runs)
          runs.push({ className, end: start + shape.positionInLine(end) });
      }
      start += line.length + 1;
      runs.push({ className: '', end: Math.min(start, code.length) });
    }
    return runs;
  };
}
