import { definitionOf } from '../../model/lookup.ts';
import { groupBy } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { areDescribedAlike, isCommonName, pathKey, type Place } from './likeness.ts';

/** A key of a values file, at any depth. */
export interface ValuesKey extends Place {
  /** The path, without case and punctuation. */
  names: string[];
  owner: ApiSymbol | ObjectType;
  /** What lists the keys below it. */
  object?: ObjectType;
}

export type ValuesKeys = Map<string, ValuesKey>;

/** More places than these would say nothing. */
const maxSuccessors = 4;
/** A place that scores nearly as well as the best is named too. */
const margin = 1.5;

export function keysOf(release: Release, symbol: ApiSymbol): ValuesKeys {
  const keys: ValuesKeys = new Map();
  const seen = new Set<ObjectType>();
  const add = (owner: ValuesKey['owner'], properties: Property[], parent: string[]) => {
    for (const property of properties) {
      const path = [...parent, property.name];
      const named = definitionOf(release, property.type);
      const object = named?.kind === 'object' ? named : undefined;
      keys.set(pathKey(path), { property, path, names: path.map(looseName), owner, object });
      if (!object || seen.has(object)) continue;
      seen.add(object);
      add(object, object.properties, path);
    }
  };
  add(symbol, symbol.inputs, []);
  return keys;
}

/** Gives the likeliest new places of a key, in any branch, best first. */
export function successorFinder([before, after]: Pair<ValuesKeys>): (
  old: ValuesKey,
) => ValuesKey[] {
  const onlyIn = (own: ValuesKeys, other: ValuesKeys) =>
    [...own].flatMap(([id, key]) => (other.has(id) ? [] : key));
  const [lost, fresh] = [onlyIn(before, after), onlyIn(after, before)];
  const lostNames = new Set(lost.map(({ names }) => names.at(-1)));
  const arrivals = groupBy(
    fresh.filter(({ names }) => lostNames.has(names.at(-1))),
    ({ names }) => names[0],
  );
  // Keys move together, so the branch that takes the most of them is the likeliest.
  const company = ({ names }: ValuesKey) => arrivals.get(names[0])?.length ?? 0;
  const described = groupBy([...before.values()], ({ property }) => property.description);
  return (old) => {
    const hasOwnWords = described.get(old.property.description)?.length === 1;
    const scored = fresh.map((candidate) => ({
      candidate,
      score: likeness(old, candidate, hasOwnWords),
    }));
    const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
    return scored
      .filter(({ score }) => score > 0 && score > best - margin)
      .sort(
        (left, right) =>
          company(right.candidate) - company(left.candidate) || right.score - left.score,
      )
      .slice(0, maxSuccessors)
      .map(({ candidate }) => candidate);
  };
}

/** Zero where nothing but chance links the two. */
function likeness(old: ValuesKey, candidate: ValuesKey, hasOwnWords: boolean): number {
  const [own = '', name = ''] = [old.names.at(-1), candidate.names.at(-1)];
  const start = sharedStart(old.names, candidate.names);
  const end = sharedStart(old.names.toReversed(), candidate.names.toReversed());
  const isBelowSameParent = start === old.names.length - 1;
  const isDescribedAlike =
    (hasOwnWords || (isBelowSameParent && !isCommonName(own))) && areDescribedAlike(old, candidate);
  const isRegrouped = joins(candidate, own) || joins(old, name);
  // One path is the other with more steps, so the key stays with its component.
  const isInLine = start + end >= Math.min(old.names.length, candidate.names.length);
  const isSibling = isBelowSameParent && start === candidate.names.length - 1;
  // The more of the longer name the two share, the better.
  const shared =
    isSibling && !isCommonName(own) && (name.includes(own) || own.startsWith(name))
      ? Math.min(own.length, name.length) / Math.max(own.length, name.length)
      : 0;
  const isRenamed = shared >= 0.5;
  if (end === 0 && !isRegrouped && !isRenamed && !isDescribedAlike) return 0;

  const [oldMembers, members] = [membersOf(old), membersOf(candidate)];
  const kept = oldMembers.filter((it) => members.includes(it)).length / (oldMembers.length || 1);
  if (old.object && candidate.object ? kept === 0 : holdsKeys(old) !== holdsKeys(candidate))
    return 0;
  const isNamed = end > 1 || (isInLine && !isCommonName(own) && own !== 'namespace');
  const isMovedWhole = oldMembers.length > 1 && kept === 1;
  if (!(isNamed || isRegrouped || isRenamed || isMovedWhole || isDescribedAlike)) return 0;
  const signs = [isDescribedAlike, isRegrouped, isInLine].filter(Boolean);
  return 2 * (start + end + shared) + signs.length + kept;
}

/** Whether a key and its parent make up a name, as `tls.cert` and `crds.install` do. */
function joins({ names }: ValuesKey, name: string): boolean {
  const [own = '', parent = ''] = [names.at(-1), names.at(-2)];
  return parent !== '' && (name === parent + own || name === own + parent);
}

function membersOf({ object }: ValuesKey): string[] {
  return object?.properties.map(({ name }) => name) ?? [];
}

function holdsKeys({ object, property }: ValuesKey): boolean {
  return object !== undefined || property.type.kind === 'map';
}

function sharedStart(left: string[], right: string[]): number {
  const at = left.findIndex((name, index) => name !== right[index]);
  return at < 0 ? left.length : at;
}
