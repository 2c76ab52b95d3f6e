import { ensure } from '../../model/maps.ts';
import type { Pair } from '../../model/pair.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Finding } from '../../values/finding.ts';
import type { Mention } from '../../values/mention.ts';
import { emptyObject } from '../../values/tree.ts';
import { isForAnother, symbolOf } from '../../values/validate-mention.ts';
import { type Change, isBreak, type Use } from '../change.ts';
import { adviceOn } from './advice.ts';
import { breakOf, causeOf, standsAlone } from './causes.ts';
import { ChangeIndex } from './change-tree.ts';
import { faultsOf, versionsOf } from './faults.ts';
import { Ledger } from './ledger.ts';
import { Walk, type Encounter } from './walk.ts';

/** What an upgrade comes to in the user's files. */
export interface Uses {
  /** The changes that touch the files, with their `uses` and `advice`. */
  changes: Change[];
  /** What the newer release refuses, where no change explains it. */
  unexplained: Change[];
  /** The mentions that are of this provider. */
  mentions: Mention[];
  /** The errors that both releases find. */
  standing: Use[];
}

/** Finds the lines that an upgrade touches. `releases` are the two that were compared. */
export function findUses(releases: Pair<Release>, changes: Change[], all: Mention[]): Uses {
  const [before, after] = releases;
  const index = new ChangeIndex(before, changes.filter(asksForAction));
  const ledger = new Ledger();
  const breaks = new Map<string, Change>();
  const standing: Use[] = [];

  const check = (mention: Mention): boolean => {
    if (releases.every((it) => isForAnother(it, mention))) return false;
    const { tokens, isFunction, file } = mention;
    const [old, now] = releases.map((it) => symbolOf(it, tokens, isFunction));
    const heir = old && index.heirOf(old.token, isFunction);
    const faults = faultsOf(releases, mention, heir);
    if (!old && !faults) return false;
    const walk = (symbol: ApiSymbol, successor?: string) =>
      new Walk(releases, index, mention).follow(symbol, successor);
    const record = (encounter: Encounter) =>
      ledger.add(encounter, mention, () => adviceOn(encounter, after, old));

    const encounters = old ? walk(old) : [];
    encounters.forEach(record);
    standing.push(...(faults?.standing ?? []).map(({ line }) => ({ file, line })));
    if (!faults?.fresh.length) return true;
    const moves = now ? versionsOf(before, after, mention).map((it) => walk(it, now.token)) : [];
    const candidates = [...encounters, ...moves.flat()];
    const ownBreak = (finding: Finding) => {
      const change = breakOf(
        finding,
        mention,
        (heir && symbolOf(after, [heir], isFunction)) || now,
      );
      const key = `${change.symbol} ${change.path} ${change.reason}`;
      return { change: ensure(breaks, key, () => change), path: [] };
    };
    for (const finding of faults.fresh) {
      const cause = causeOf(finding, candidates) ?? (standsAlone(finding) && ownBreak(finding));
      const touch = finding.isSure ? 'yes' : 'may';
      if (cause) for (const line of linesOf(finding)) record({ ...cause, touch, line });
    }
    return true;
  };

  const mentions = all.filter(check);
  impliedProvider(before, mentions).forEach(check);
  return {
    changes: changes.flatMap((it) => ledger.withUses(it)),
    unexplained: [...breaks.values()].flatMap((it) => ledger.withUses(it)),
    mentions,
    standing,
  };
}

/** Each block has to be rewritten. */
function linesOf({ kind, value, line }: Finding): number[] {
  const isBlocks = kind === 'nesting' && value.kind === 'list' && value.isBlocks;
  return isBlocks ? value.items.map((it) => it.line) : [line];
}

/** Breaks, by our verdict or a policy's. Also deprecations and new tokens. */
function asksForAction(change: Change): boolean {
  const { kind, after, was = change.severity } = change;
  if (kind === 'deprecation-changed') return after !== null;
  return isBreak(change) || was === 'breaking' || kind === 'symbol-renamed';
}

/** Files that never configure the provider still depend on what it requires and assumes. */
function impliedProvider(release: Release, own: Mention[]): Mention[] {
  const symbol = release.symbols.find(({ kind }) => kind === 'provider');
  const first = own.find(({ role }) => role === 'sets');
  if (!symbol || !first || own.some(({ tokens }) => symbolOf(release, tokens) === symbol))
    return [];
  const value = { ...emptyObject(first.line), isOpen: true };
  return [{ ...first, tokens: [symbol.token], isFunction: false, object: undefined, value }];
}
