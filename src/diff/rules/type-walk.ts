import { isProved } from '../../model/knowledge.ts';
import { declaredToken, indexOf, isAnonymous, leavesOf, positionsOf } from '../../model/lookup.ts';
import { distinct } from '../../model/maps.ts';
import { both, type Pair, type When } from '../../model/pair.ts';
import type { Release } from '../../model/release.ts';
import { isAny, type NamedType, type TypeRef } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { breaking, loosened, tightened } from '../verdict.ts';
import { compareConstraints } from './constraints.ts';
import { judgeGoType } from './go-types.ts';
import { oldValue } from './proof/old-values.ts';
import {
  comparePlain,
  compareProviderVersions,
  compareUnionDetails,
  openingOf,
} from './type-details.ts';
import { inside, rulesOn } from './surroundings.ts';
import { isSameLeaf, leafKey } from './type-keys.ts';

/** `nesting` is the same content in another container. */
export type Difference = 'wider' | 'narrower' | 'nesting' | 'different';

interface Walk {
  comparison: Comparison;
  spot: Spot;
  differences: Set<Difference>;
}

/** How two types differ. On the way it compares their constraints, and queues the named types that meet. */
export function walkTypes(
  comparison: Comparison,
  spot: Spot,
  types: Pair<TypeRef>,
): Set<Difference> {
  const differences = new Set<Difference>();
  walk({ comparison, spot, differences }, types, 0);
  return differences;
}

function walk(state: Walk, types: Pair<TypeRef>, depth: number): void {
  const { comparison, spot, differences } = state;
  const [before, after] = types;
  if (isOpaque(comparison.releases[0], before) || isOpaque(comparison.releases[1], after)) return;
  compareProviderVersions(comparison, types);
  const [oldPositions, newPositions] = both(types, positionsOf);
  const inner = { ...state, spot: inside(spot, [before.constraints, after.constraints]) };
  const opening = openingOf(comparison, spot, types);
  if (opening) {
    differences.add(opening);
  } else if (oldPositions && newPositions) {
    if (oldPositions.length !== newPositions.length) differences.add('different');
    for (const [at, old] of oldPositions.entries()) {
      const now = newPositions[at];
      if (now) walk(state, [old, now], depth + 1);
    }
    if (differences.has('different')) return;
  } else if (before.kind === 'union' || after.kind === 'union') {
    // Some SDKs flatten a union among outputs to one member, or to `any`.
    if (!comparison.knows('outputUnion') && spot.sides.output && before.kind !== after.kind) return;
    walkUnions(state, types, depth);
  } else if ('element' in before && 'element' in after && before.kind === after.kind) {
    compareUniqueness(state, types);
    walk(inner, [before.element, after.element], depth + 1);
  } else if ('element' in before || 'element' in after) {
    walkContents(state, types);
    if (!isStillBound(state)) return;
  } else if (before.kind === 'named' && after.kind === 'named') {
    meet(inner, [before.token, after.token]);
  } else if (!isSameLeaf(comparison, types)) {
    differences.add(differenceOf(inner, types));
    if (!isStillBound(state)) return;
  }
  comparePlain(comparison, spot, types);
  if (depth > 0 && !comparison.knows('schemaDetail', spot) && !comparison.isOneFormat) return;
  const constraints = both(types, (type) => type.constraints);
  compareConstraints(comparison, spot, constraints, oldValue(comparison.releases, types), depth);
}

/** Outside an SDK a wider type breaks no input, but the constraints that come with it may. */
function isStillBound({ comparison, differences }: Walk): boolean {
  return !comparison.hasSdks && [...differences].every((it) => it === 'wider');
}

/** A part of an SDK names types that are defined in the files left out. */
function isOpaque(release: Release, type: TypeRef): boolean {
  return type.kind === 'unresolved' && !isProved('typeToken', release);
}

/** One object that became a list of them, or the like, still has members to compare. */
function walkContents(state: Walk, types: Pair<TypeRef>): void {
  const [wasOpen, isOpen] = both(types, (type) => type.kind === 'map' && isAny(type.element));
  const declaresKeys = (wasOpen || isOpen) && types.some(({ kind }) => kind === 'named');
  if (declaresKeys && !state.comparison.hasSdks) {
    state.differences.add(wasOpen ? 'narrower' : 'wider');
    return;
  }
  if (types.some(isAny)) {
    state.differences.add(differenceOf(state, types));
    return;
  }
  state.differences.add('nesting');
  const [[before, ...others], [after, ...more]] = both(types, leavesOf);
  if (before?.kind === 'named' && after?.kind === 'named' && others.length + more.length === 0) {
    meet(state, [before.token, after.token]);
  }
}

function differenceOf({ comparison, spot }: Walk, [before, after]: Pair<TypeRef>): Difference {
  if (isAny(after)) return 'wider';
  const areScalars = before.kind === 'primitive' && after.kind === 'primitive';
  if (
    areScalars &&
    comparison.ecosystemAt(spot).changes.widens(before.name, after.name, rulesOn(spot))
  )
    return 'wider';
  // A typed SDK gives `any` a type of its own, which is cast in ways that then fail.
  return isAny(before) && !comparison.hasSdks ? 'narrower' : 'different';
}

function walkUnions(state: Walk, types: Pair<TypeRef>, depth: number): void {
  const { comparison, differences } = state;
  const keyOf = (type: TypeRef) => leafKey(comparison, type);
  const membersOf = (type: TypeRef): TypeRef[] =>
    type.kind === 'union' ? type.members.flatMap(membersOf) : [type];
  const members = both(types, (type) => distinct(membersOf(type), keyOf));
  const { pairs, removed, added } = match(
    ...members,
    keyOf,
    (type) => ('token' in type ? type.token.split(':').at(-1)?.toLowerCase() : undefined),
    (type) => (type.kind === 'primitive' ? undefined : type.kind),
  );
  const isUnion = both(types, ({ kind }) => kind === 'union');
  for (const pair of pairs) {
    // The constraints of a lone type are compared with the union's own.
    const paired = both(pair, (type, when) =>
      isUnion[when] ? type : { ...type, constraints: pair[when ? 0 : 1].constraints },
    );
    walk(state, paired, depth);
  }
  const hides = (when: When) =>
    members[when].some((member) => isOpaque(comparison.releases[when], member));
  if (hides(0) || hides(1)) return;
  if (removed.length > 0 && !added.some(isAny)) differences.add('narrower');
  if (added.length > 0 && !removed.some(isAny)) differences.add('wider');
  // Even a union of one type with itself is a union to Go.
  const isSameSet = removed.length + added.length === 0 && isUnion[0] !== isUnion[1];
  if (isSameSet && comparison.isOneFormat && judgeGoType(comparison, types))
    differences.add('different');
  if (types[0].kind === 'union' && types[1].kind === 'union') {
    compareUnionDetails(comparison, state.spot, [types[0], types[1]]);
  }
}

function compareUniqueness({ comparison, spot, differences }: Walk, types: Pair<TypeRef>): void {
  const sets = both(types, (type) => (type.kind === 'array' && type.set) || undefined);
  if (!comparison.differ(spot, sets, 'schemaDetail')) return;
  const { setsAreContainers, harmOfRepeats, harmOfSets } = comparison.ecosystemAt(spot).changes;
  if (setsAreContainers) {
    differences.add('nesting');
    return;
  }
  const toSet = harmOfSets
    ? breaking(`Now a set, so ${harmOfSets}.`)
    : tightened(spot.sides, 'Items must now be unique');
  const toList =
    harmOfRepeats && spot.sides.input
      ? breaking(`Items may now repeat, so ${harmOfRepeats}.`)
      : loosened(spot.sides, 'Items may now repeat');
  comparison.reportSwitch(spot, 'constraint-changed', sets, {
    on: ['set', toSet],
    off: ['list', toList],
  });
}

function meet({ comparison, spot, differences }: Walk, tokens: Pair<string>): void {
  const [oldTypes, newTypes] = both(comparison.releases, (release) => indexOf(release).types);
  const [before, after] = [oldTypes.get(tokens[0]), newTypes.get(tokens[1])];
  if (before && after && before.kind === after.kind && isSuccessor(comparison, [before, after])) {
    comparison.meetings.push({ spot, types: [before, after] });
  } else if (tokens[0] !== tokens[1]) {
    differences.add('different');
  }
}

/** Another type takes the place of one that is gone. While that one stays, the property changed. */
function isSuccessor(comparison: Comparison, [before, after]: Pair<NamedType>): boolean {
  if (declaredToken(before) === declaredToken(after)) return true;
  if (isAnonymous(before) || isAnonymous(after)) return true;
  if (comparison.isStructural || !comparison.knows('typeToken')) return true;
  return !indexOf(comparison.releases[1]).types.has(before.token);
}
