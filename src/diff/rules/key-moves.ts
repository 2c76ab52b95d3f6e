// As `successors.ts`, for a chart's values: a key may move to any branch, and may have several heirs.
import { definitionOf } from '../../model/lookup.ts';
import { groupBy } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { isCommonName, pathKey } from './successors.ts';

/** A key of a values file, at any depth. */
export interface Key {
  property: Property;
  path: string[];
  /** The path, without case and punctuation. */
  names: string[];
  owner: ApiSymbol | ObjectType;
  /** What lists the keys below it. */
  object?: ObjectType;
}

export type Keys = Map<string, Key>;

/** More places than these would say nothing. */
const maxHeirs = 4;
/** A place that scores nearly as well as the best is named too. */
const margin = 1.5;

export function keysOf(release: Release, symbol: ApiSymbol): Keys {
  const keys: Keys = new Map();
  const seen = new Set<ObjectType>();
  const add = (owner: Key['owner'], properties: Property[], parent: string[]) => {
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
export function heirFinder([before, after]: Pair<Keys>): (old: Key) => Key[] {
  const onlyIn = (own: Keys, other: Keys) =>
    [...own].flatMap(([id, key]) => (other.has(id) ? [] : key));
  const [lost, fresh] = [onlyIn(before, after), onlyIn(after, before)];
  const lostNames = new Set(lost.map(({ names }) => names.at(-1)));
  const arrivals = groupBy(
    fresh.filter(({ names }) => lostNames.has(names.at(-1))),
    ({ names }) => names[0],
  );
  // Keys move together, so the branch that takes the most of them is the likeliest.
  const company = ({ names }: Key) => arrivals.get(names[0])?.length ?? 0;
  const described = groupBy([...before.values()], ({ property }) => property.description);
  return (old) => {
    const hasOwnWords = described.get(old.property.description)?.length === 1;
    const scored = fresh.map((heir) => ({ heir, score: likeness(old, heir, hasOwnWords) }));
    const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
    return scored
      .filter(({ score }) => score > 0 && score > best - margin)
      .sort((left, right) => company(right.heir) - company(left.heir) || right.score - left.score)
      .slice(0, maxHeirs)
      .map(({ heir }) => heir);
  };
}

/** Zero where nothing but chance links the two. */
function likeness(old: Key, heir: Key, hasOwnWords: boolean): number {
  const [own = '', name = ''] = [old.names.at(-1), heir.names.at(-1)];
  const start = sharedStart(old.names, heir.names);
  const end = sharedStart(old.names.toReversed(), heir.names.toReversed());
  const { description } = old.property;
  const isDescribedAlike =
    (hasOwnWords || (start === old.names.length - 1 && !isCommonName(own))) &&
    Boolean(description) &&
    description === heir.property.description;
  const isRegrouped = joins(heir, own) || joins(old, name);
  // One path is the other with more steps, so the key stays with its component.
  const isInLine = start + end >= Math.min(old.names.length, heir.names.length);
  const isSibling = start === old.names.length - 1 && start === heir.names.length - 1;
  // The more of the longer name the two share, the better.
  const shared =
    isSibling && !isCommonName(own) && (name.includes(own) || own.startsWith(name))
      ? Math.min(own.length, name.length) / Math.max(own.length, name.length)
      : 0;
  const isRenamed = shared >= 0.5;
  if (end === 0 && !isRegrouped && !isRenamed && !isDescribedAlike) return 0;

  const [oldMembers, members] = [membersOf(old), membersOf(heir)];
  const kept = oldMembers.filter((it) => members.includes(it)).length / (oldMembers.length || 1);
  if (old.object && heir.object ? kept === 0 : holdsKeys(old) !== holdsKeys(heir)) return 0;
  const isNamed = end > 1 || (isInLine && !isCommonName(own) && own !== 'namespace');
  const isMovedWhole = oldMembers.length > 1 && kept === 1;
  if (!(isNamed || isRegrouped || isRenamed || isMovedWhole || isDescribedAlike)) return 0;
  const signs = [isDescribedAlike, isRegrouped, isInLine].filter(Boolean);
  return 2 * (start + end + shared) + signs.length + kept;
}

/** Whether a key and its parent make up a name, as `tls.cert` and `crds.install` do. */
function joins({ names }: Key, name: string): boolean {
  const [own = '', parent = ''] = [names.at(-1), names.at(-2)];
  return parent !== '' && (name === parent + own || name === own + parent);
}

function membersOf({ object }: Key): string[] {
  return object?.properties.map(({ name }) => name) ?? [];
}

function holdsKeys({ object, property }: Key): boolean {
  return object !== undefined || property.type.kind === 'map';
}

function sharedStart(left: string[], right: string[]): number {
  const at = left.findIndex((name, index) => name !== right[index]);
  return at < 0 ? left.length : at;
}
