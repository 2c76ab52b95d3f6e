import { LRUCache } from 'lru-cache';
import type { StateStack, StateStackImpl } from 'shiki/textmate';
import { memoize } from '../../model/maps.ts';

/** The stack of open rules between two lines, with the members that Shiki's own type leaves out. */
export interface GrammarState extends StateStack {
  parent: GrammarState | null;
  toStateStackFrame: StateStackImpl['toStateStackFrame'];
}

const mostStates = 20_000;

/**
 * Numbers grammar states, so that two with the same number tokenize any line alike. No number is
 * given twice, so forgetting a state costs only time.
 */
export function createStateIds(): (state: GrammarState) => number {
  const byContent = new LRUCache<string, number>({ max: mostStates });
  let lastId = 0;

  const idOf: (state: GrammarState) => number = memoize((state: GrammarState) => {
    const frame = state.toStateStackFrame();
    const content = JSON.stringify([
      state.parent && idOf(state.parent),
      frame.ruleId,
      frame.endRule,
      frame.beginRuleCapturedEOL,
      frame.nameScopesList,
      frame.contentNameScopesList,
    ]);
    const id = byContent.get(content) ?? ++lastId;
    byContent.set(content, id);
    return id;
  });
  return idOf;
}
