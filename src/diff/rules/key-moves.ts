// Nothing records that a key moved, so whatever is found here is shown as likely.
import { definitionOf } from '../../model/lookup.ts';
import { looseName } from '../../model/names.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { isSame } from '../matching.ts';
import type { Pair } from '../spot.ts';
import { isCommonName } from './successors.ts';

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

export const idOf = (path: string[]) => path.join('\0');

/** More places than these would say nothing. */
const maxHeirs = 4;

export function keysOf(release: Release, symbol: ApiSymbol): Keys {
  const keys: Keys = new Map();
  const seen = new Set<ObjectType>();
  const add = (owner: Key['owner'], properties: Property[], parent: string[]) => {
    for (const property of properties) {
      const path = [...parent, property.name];
      const named = definitionOf(release, property.type);
      const object = named?.kind === 'object' ? named : undefined;
      keys.set(idOf(path), { property, path, names: path.map(looseName), owner, object });
      if (!object || seen.has(object)) continue;
      seen.add(object);
      add(object, object.properties, path);
    }
  };
  add(symbol, symbol.inputs, []);
  return keys;
}

/** Gives the likeliest new places of a key, in any branch. Several are equally likely. */
export function heirFinder([before, after]: Pair<Keys>): (old: Key) => Key[] {
  const fresh = [...after].flatMap(([id, key]) => (before.has(id) ? [] : key));
  return (old) => {
    const scored = fresh.map((heir) => ({ heir, score: likeness(old, heir) }));
    const best = scored.reduce((most, { score }) => Math.max(most, score), 1);
    const heirs = scored.filter(({ score }) => score === best).map(({ heir }) => heir);
    return heirs.length > maxHeirs ? [] : heirs;
  };
}

/** Zero where nothing but chance links the two. */
function likeness(old: Key, heir: Key): number {
  const [own = '', name = ''] = [old.names.at(-1), heir.names.at(-1)];
  const [oldMembers, members] = [membersOf(old), membersOf(heir)];
  const kept = oldMembers.filter((it) => members.includes(it)).length / (oldMembers.length || 1);
  if (old.object && heir.object ? kept === 0 : holdsKeys(old) !== holdsKeys(heir)) return 0;

  const start = sharedStart(old.names, heir.names);
  const end = sharedStart(old.names.toReversed(), heir.names.toReversed());
  const { description, default: preset } = old.property;
  const isDescribedAlike = Boolean(description) && description === heir.property.description;
  // As `tlsCert` and `tls.cert`.
  const isRegrouped =
    own === heir.names.slice(-2).join('') || name === old.names.slice(-2).join('');
  // One path is the other with more steps, so the key stays with its component.
  const isInLine = start + end >= Math.min(old.names.length, heir.names.length);
  const isNamed = end > 1 || (end === 1 && isInLine && !isCommonName(own));
  const isSibling = start === old.names.length - 1 && start === heir.names.length - 1;
  const isRenamed = isSibling && (name.includes(own) || own.includes(name)) && !isCommonName(own);
  const isMovedWhole = end === 1 && oldMembers.length > 1 && kept === 1;
  if (!(isNamed || isRegrouped || isRenamed || isMovedWhole || isDescribedAlike)) return 0;
  const hasSameDefault = preset !== undefined && isSame(preset, heir.property.default);
  const signs = [isDescribedAlike, isRegrouped, isInLine, hasSameDefault].filter(Boolean);
  return 2 * (start + end) + signs.length + kept + 1 / heir.path.length;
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
