// A chart's templates may read any key, so only its schema proves that a value is refused.
import { ecosystemOf } from '../../ecosystems/index.ts';
import { howKnown, isProved } from '../../model/knowledge.ts';
import { both, type Pair, type When } from '../../model/pair.ts';
import type { Release } from '../../model/release.ts';
import type { Change } from '../change.ts';
import { pathKey } from '../successors/likeness.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';
import {
  successorFinder,
  keysOf,
  type ValuesKey,
  type ValuesKeys,
} from '../successors/in-values.ts';

interface Trees {
  releases: Pair<Release>;
  keys: Pair<ValuesKeys>;
  successorsOf: (old: ValuesKey) => ValuesKey[];
}

const maybe = (reason: string): Verdict => ({ ...breaking(reason), may: true });

/** How many of a removed key's children its reason follows. */
const maxChildren = 8;

/** Judges again what changed in values whose tool ignores the keys that it does not know. */
export function judgeMergedValues(releases: Pair<Release>, changes: Change[]): Change[] {
  const [older, newer] = releases;
  const after = newer.symbols.find((it) => ecosystemOf(newer, it).changes.ignoresUnknownKeys);
  const before = after && older.symbols.find(({ token }) => token === after.token);
  if (!before) return changes;
  const keys = both([before, after], (symbol, when) => keysOf(releases[when], symbol));
  const trees = { releases, keys, successorsOf: successorFinder(keys) };
  return changes.flatMap((change) => {
    const verdict = change.symbol === after.token ? judge(trees, change) : undefined;
    return verdict === 'no change' ? [] : { ...change, ...verdict };
  });
}

/** Nothing where the usual verdict holds. */
function judge(trees: Trees, change: Change): Partial<Change> | 'no change' | undefined {
  const [old, now] = both(trees.keys, (it) => it.get(pathKey(change.steps)));
  switch (change.kind) {
    case 'property-removed':
      return old && judgeRemoved(trees, old);
    case 'property-added':
      return now && !now.property.required && !isTyped(trees, now)
        ? compatible('A new optional input.')
        : undefined;
    case 'type-changed':
      return old && now && judgeRetyped(trees, [old, now]);
    case 'default-changed':
      // An object's defaults stand on its keys.
      return !old?.object === !now?.object ? undefined : 'no change';
    case 'constraint-changed':
      // Whether a map takes other keys is a guess, unless the schema closes it.
      return change.keyword?.name === 'freeForm' && !isClosed(trees, change.steps)
        ? 'no change'
        : undefined;
    default:
      return undefined;
  }
}

function isTyped({ releases }: Trees, { owner, property }: ValuesKey): boolean {
  return isProved('properties', releases[1], owner, property);
}

/** Whether what is written below a path goes to a subchart that was not read. */
function passesOn({ releases, keys }: Trees, path: string[], when: When = 1): boolean {
  return path.some((_, at) => {
    const key = keys[when].get(pathKey(path.slice(0, at + 1)));
    return key && howKnown('properties', releases[when], key.object, key.property) === 'unknown';
  });
}

function judgeRemoved(trees: Trees, old: ValuesKey): Partial<Change> {
  const above = old.path.slice(0, -1);
  const unmoved = { replacement: undefined, leavesParent: undefined };
  if (passesOn(trees, above)) {
    const reason =
      'The chart no longer sets it. It passes to a subchart that is not at hand, so whether it is still read was not checked.';
    // Only a key that the chart used to read itself can have lost its meaning.
    const event = passesOn(trees, above, 0)
      ? { kind: 'default-changed' as const, before: old.property.default ?? null }
      : { kind: 'type-changed' as const, after: 'unknown' };
    return { ...unmoved, ...event, ...maybe(reason) };
  }
  const successors = trees.successorsOf(old);
  const moves = [
    successors.length > 0 && `It probably moved to ${either(successors)}.`,
    childMoves(trees, old, successors),
  ];
  const isRefused = isClosed(trees, above);
  const event = isRefused
    ? 'Removed, and the schema refuses it.'
    : 'No longer listed, so it may be ignored in silence.';
  const reason = [event, ...moves].filter(Boolean).join(' ');
  const [successor, ...others] = successors;
  return {
    ...(isRefused ? breaking(reason) : maybe(reason)),
    ...(successor && others.length === 0 ? placeOf(successor, above) : unmoved),
  };
}

function placeOf(
  { path }: ValuesKey,
  parent: string[],
): Pick<Change, 'replacement' | 'leavesParent'> {
  return pathKey(path.slice(0, parent.length)) === pathKey(parent)
    ? { replacement: path.slice(parent.length), leavesParent: undefined }
    : { replacement: path, leavesParent: true };
}

function isClosed({ releases: [, release], keys }: Trees, path: string[]): boolean {
  const parent = keys[1].get(pathKey(path));
  const owner = path.length > 0 ? parent?.object : keys[1].values().next().value?.owner;
  if (!owner || parent?.property.type.constraints?.freeForm) return false;
  return isProved('properties', release, owner);
}

const either = (keys: ValuesKey[]) => keys.map(({ path }) => `\`${path.join('.')}\``).join(' or ');

/** Where the keys below one went, unless they only went along with it. */
function childMoves(trees: Trees, parent: ValuesKey, successors: ValuesKey[]): string | undefined {
  const isWithinSuccessors = ({ path }: ValuesKey) =>
    successors.length === 0 || successors.some((it) => it.path[0] === path[0]);
  const movesBelow = ({ path, object }: ValuesKey): string[] =>
    (object?.properties ?? []).flatMap(({ name }) => {
      const child = trees.keys[0].get(pathKey([...path, name]));
      const rest = [...path.slice(parent.path.length), name];
      if (!child || successors.some((it) => trees.keys[1].has(pathKey([...it.path, ...rest]))))
        return [];
      const found = trees.successorsOf(child).filter(isWithinSuccessors);
      // Where the parent went nowhere, several places only show that the name is common.
      const isLikely = successors.length > 0 ? found.length > 0 : found.length === 1;
      return isLikely ? `\`${rest.join('.')}\` to ${either(found)}` : movesBelow(child);
    });
  const moves = movesBelow(parent);
  if (moves.length === 0) return undefined;
  const more = moves.length > maxChildren ? `; and ${moves.length - maxChildren} more` : '';
  return `Its keys probably moved: ${moves.slice(0, maxChildren).join('; ')}${more}.`;
}

function shapeOf({ object, property: { type } }: ValuesKey): string | undefined {
  if (object || type.kind === 'map') return 'a map';
  if (type.kind === 'array') return 'a list';
  return type.kind === 'primitive' && type.name !== 'any' ? 'a single value' : undefined;
}

function judgeRetyped(trees: Trees, [old, now]: Pair<ValuesKey>): Verdict | undefined {
  const [was, is] = both([old, now], shapeOf);
  const isShared =
    now.path[0] === 'global' && [...trees.keys[1].values()].some((it) => passesOn(trees, it.path));
  if ((isShared || passesOn(trees, now.path)) && old.object && !now.object)
    return maybe('Its keys pass to a subchart that is not at hand, so they were not checked.');
  if (was === 'a map' && is === was && old.object && !now.object) {
    const event = 'Its keys are no longer listed, so they have no defaults and may be ignored.';
    return maybe([event, childMoves(trees, old, [])].filter(Boolean).join(' '));
  }
  if (was === 'a map' && is === was && now.object && !isClosed(trees, now.path))
    return maybe('Now has keys of its own, whose defaults are merged with what is set.');
  if (isTyped(trees, now)) return undefined;
  return was && is && was !== is
    ? maybe(`Was ${was} and is now ${is}, so the templates may misread what is set.`)
    : compatible('The type that the chart suggests changed, but no schema refuses the old one.');
}
