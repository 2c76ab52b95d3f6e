import { ensure } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Mention } from '../../values/mention.ts';
import { emptyObject } from '../../values/tree.ts';
import { type Change, isBreak, type Use } from '../change.ts';
import type { Pair } from '../spot.ts';
import { adviceOn } from './advice.ts';
import { ChangeIndex } from './change-tree.ts';
import { symbolOf, Walk, type OnTouch } from './walk.ts';

/** What a comparison's changes come to in the user's files. */
export interface Uses {
  /** Those that touch the files, with their `uses` and `advice`, by the change as it was given. */
  touching: Map<Change, Change>;
  /** The mentions that are of this provider. */
  mentions: Mention[];
}

/** Finds the lines that each change touches. `releases` are the two that were compared. */
export function findUses(releases: Pair<Release>, changes: Change[], all: Mention[]): Uses {
  const index = new ChangeIndex(releases[0], changes.filter(asksForAction));
  const found = new Map<Change, { advice?: string; uses: Map<string, Use>; setIn: Set<string> }>();
  const own = all.flatMap((mention) => {
    const symbol = symbolOf(releases[0], mention.tokens, mention.isFunction);
    return symbol ? { mention, symbol } : [];
  });
  for (const { mention, symbol } of [...own, ...impliedProvider(releases[0], own)]) {
    const { file, role } = mention;
    const onTouch: OnTouch = (change, touch, line, { former, type }) => {
      const { uses, setIn } = ensure(found, change, () => ({
        advice: adviceOn(change, releases[1], former ?? symbol, type),
        uses: new Map<string, Use>(),
        setIn: new Set<string>(),
      }));
      // A state repeats a resource's inputs among its outputs.
      if (mention.form === 'state' && role !== 'holds') setIn.add(`${mention.line} ${file}`);
      if (role === 'holds' && setIn.has(`${mention.line} ${file}`)) return;
      const key = `${line} ${file}`;
      if (touch === 'yes') uses.set(key, { file, line });
      else if (!uses.has(key)) uses.set(key, { file, line, may: true });
    };
    new Walk(releases, index, mention, onTouch).follow(symbol);
  }
  const byPlace = (a: Use, b: Use) => compareNames(a.file, b.file) || a.line - b.line;
  const touching = new Map<Change, Change>();
  for (const [change, { advice, uses }] of found) {
    const sorted = [...uses.values()].sort(byPlace);
    touching.set(change, { ...change, uses: sorted, ...(advice && { advice }) });
  }
  return { touching, mentions: own.map(({ mention }) => mention) };
}

/** Breaks, by our verdict or a policy's. Also deprecations and new tokens. */
function asksForAction(change: Change): boolean {
  const { kind, after, was = change.severity } = change;
  if (kind === 'deprecation-changed') return after !== null;
  return isBreak(change) || was === 'breaking' || kind === 'symbol-renamed';
}

/** Files that never configure the provider still depend on what it requires and assumes. */
function impliedProvider(release: Release, own: { mention: Mention; symbol: ApiSymbol }[]) {
  const symbol = release.symbols.find(({ kind }) => kind === 'provider');
  const first = own.find(({ mention }) => mention.role === 'sets')?.mention;
  if (!symbol || !first || own.some((it) => it.symbol === symbol)) return [];
  const value = { ...emptyObject(first.line), isOpen: true };
  return [{ symbol, mention: { ...first, isFunction: false, value } }];
}
