import { ecosystemOf } from '../../ecosystems/index.ts';
import { indexOf, isResource } from '../../model/lookup.ts';
import { ensure } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Mention } from '../../values/mention.ts';
import { emptyObject, type Value } from '../../values/tree.ts';
import { attributesOf } from '../../values/validate.ts';
import { type Change, isBreak, type Use } from '../change.ts';
import { both } from '../comparison.ts';
import type { Pair } from '../spot.ts';
import { adviceOn } from './advice.ts';
import { ChangeIndex } from './change-tree.ts';
import { Walk, type OnTouch } from './walk.ts';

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
    follow(releases, index, mention, symbol, new Walk(releases, index, mention, onTouch));
  }
  const byPlace = (a: Use, b: Use) => compareNames(a.file, b.file) || a.line - b.line;
  const touching = new Map<Change, Change>();
  for (const [change, { advice, uses }] of found) {
    const sorted = [...uses.values()].sort(byPlace);
    touching.set(change, { ...change, uses: sorted, ...(advice && { advice }) });
  }
  return { touching, mentions: own.map(({ mention }) => mention) };
}

/**
 * Breaks, by our verdict or a policy's. Also deprecations, new tokens, and the defaults that only
 * docs state.
 */
function asksForAction(change: Change): boolean {
  const { kind, after, was = change.severity } = change;
  if (kind === 'deprecation-changed') return after !== null;
  const isStatedDefault = kind === 'default-changed' && was === 'docs';
  return isBreak(change) || was === 'breaking' || kind === 'symbol-renamed' || isStatedDefault;
}

function symbolOf(release: Release, tokens: string[], isFunction = false): ApiSymbol | undefined {
  const symbols = indexOf(release)[isFunction ? 'functions' : 'resources'];
  return symbols.get(tokens.find((token) => symbols.has(token)) ?? '');
}

/** Files that never configure the provider still depend on what it requires and assumes. */
function impliedProvider(release: Release, own: { mention: Mention; symbol: ApiSymbol }[]) {
  const symbol = release.symbols.find(({ kind }) => kind === 'provider');
  const first = own.find(({ mention }) => mention.role === 'sets')?.mention;
  if (!symbol || !first || own.some((it) => it.symbol === symbol)) return [];
  const value = { ...emptyObject(first.line), isOpen: true };
  return [{ symbol, mention: { ...first, isFunction: false, value } }];
}

function follow(
  releases: Pair<Release>,
  index: ChangeIndex,
  mention: Mention,
  symbol: ApiSymbol,
  walk: Walk,
): void {
  const isFunction = !isResource(symbol);
  for (const [successor, tree] of index.ofSymbol(symbol.token, isFunction)) {
    const renamed = tree.changes.find(({ kind }) => kind === 'symbol-renamed')?.symbol;
    const heir = symbolOf(releases[1], [successor ?? renamed ?? symbol.token], isFunction);
    const symbols: Pair<ApiSymbol | undefined> = [symbol, heir];
    const lists = both([0, 1] as const, (side) => listOf(releases[side], symbols[side], mention));
    const value = isFunction && symbol.positional ? byPosition(mention, lists) : mention.value;
    const trees = symbol.kind === 'provider' ? [tree, index.settings] : [tree];
    const constraints = heir && isResource(heir) ? heir.constraints : undefined;
    const type = { kind: 'primitive', name: 'any', constraints } as const;
    walk.at(trees, mention.line, { value, fields: lists[1], type });
    if (!heir) continue;
    if (isFunction && symbol.returns && mention.role === 'reads')
      walk.value(trees, value, symbol.returns, isResource(heir) ? undefined : heir.returns);
    else walk.object(trees, value, lists);
  }
}

function listOf(release: Release, symbol: ApiSymbol | undefined, { role }: Mention): Property[] {
  if (!symbol) return [];
  if (!isResource(symbol)) return role === 'sets' ? symbol.inputs : symbol.outputs;
  if (role === 'looksUp') return symbol.state ?? symbol.identity ?? [];
  if (ecosystemOf(release).values.hasOneList) return attributesOf(symbol);
  if (role !== 'sets') return symbol.outputs;
  return symbol.kind === 'provider' ? [...release.configuration, ...symbol.inputs] : symbol.inputs;
}

/** Gives each argument of a call the names that its position has in the two releases. */
function byPosition({ value }: Mention, lists: Pair<Property[]>): Value {
  if (value.kind !== 'list') return value;
  const fields = lists.flatMap((list) =>
    value.items.slice(0, list.length).map((item, at) => [list[at]?.name ?? '', item] as const),
  );
  return { kind: 'object', line: value.line, fields: new Map(fields), isOpen: value.isOpen };
}
