import { leavesOf, objectTypesIn } from '../../model/lookup.ts';
import { looseName } from '../../model/names.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { both, eachSide } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Pair } from '../spot.ts';
import { typeText } from '../type-text.ts';

/** For each removed property, the name of an added sibling that looks like its replacement. */
export function likelySuccessors(
  releases: Pair<Release>,
  lists: Pair<Property[]>,
): Map<Property, string> {
  if (lists.some((list) => list.length === 0)) return new Map();
  const { pairs } = match(
    ...both(eachSide, (side) => lists[side].map((it) => describe(releases[side], it))),
    ({ stem, content }) => `${stem} ${content}`,
    ({ members }) => members.toSorted().join(' ') || undefined,
  );
  const likely = pairs.filter(
    ([before, after]) =>
      (before.stem.includes(after.stem) || after.stem.includes(before.stem)) &&
      match(before.members, after.members, (name) => name).pairs.length * 2 >=
        before.members.length,
  );
  return new Map(likely.map(([before, after]) => [before.property, after.property.name]));
}

/** Lists and plurals are left aside, as one value that becomes several is the commonest case. */
function describe(release: Release, property: Property) {
  const members = objectTypesIn(release, property.type).flatMap((it) =>
    it.properties.map(({ name }) => name),
  );
  const leaves = leavesOf(property.type).map((leaf) => typeText(release, leaf));
  const stem = looseName(property.name).replace(/(?:ies|y|s?s?es?|ss?)$/, '');
  return { property, members, stem, content: members.length > 0 ? 'object' : leaves.sort().join() };
}
