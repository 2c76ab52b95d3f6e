import { spellingsFor } from '../../languages/index.ts';
import { isProved } from '../../model/knowledge.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { EnumMember, EnumType } from '../../model/types.ts';
import type { Comparison } from '../comparison.ts';
import { isSame, match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { breaking, compatible } from '../verdict.ts';
import { newValue } from './constraints.ts';
import { compareDeprecation, compareDescription } from './documentation.ts';
import { knownName } from './type-keys.ts';

export function compareEnums(comparison: Comparison, spot: Spot, enums: Pair<EnumType>): void {
  const bases = both(enums, ({ base }) => knownName(comparison, base));
  const retyped = breaking('The type of its values changed.');
  comparison.reportIfChanged(spot, 'type-changed', bases, retyped);
  const { pairs, removed, added } = match(
    enums[0].members,
    enums[1].members,
    ({ value, name }) => JSON.stringify([value, name]),
    ({ value }) => value,
  );
  // A value may have several constants, of which SDKs keep different ones.
  const [oldValues, newValues] = both(enums, (it) => new Set(it.members.map(({ value }) => value)));
  const knowsNames = comparison.knows('enumName') || comparison.isOneFormat;
  for (const { value, name } of removed) {
    if (!newValues.has(value)) {
      const verdict = breaking('This value was removed, so code that names it fails.');
      comparison.report(spot, 'enum-value-removed', [value, null], verdict);
    } else if (knowsNames) {
      const verdict = breaking('One of the constants for a value was removed.');
      comparison.report({ ...spot, member: value }, 'name-changed', [name, null], verdict);
    }
  }
  for (const { value, name } of added) {
    if (!oldValues.has(value)) {
      comparison.report(spot, 'enum-value-added', [null, value], newValue(spot.sides));
    } else if (knowsNames) {
      const verdict = compatible('A value has one more constant.');
      comparison.report({ ...spot, member: value }, 'name-changed', [null, name], verdict);
    }
  }
  for (const pair of pairs) {
    const member = { ...spot, member: pair[1].value };
    const names = both(pair, ({ name, value }) => name ?? String(value));
    if (names[0] !== names[1] && knowsNames && !isSpelledAlike(comparison, enums, pair)) {
      const verdict = breaking('The constant for a value was renamed.');
      comparison.report(member, 'name-changed', names, verdict);
    }
    compareDeprecation(comparison, member, pair, 'outputDeprecation');
    compareDescription(comparison, member, pair);
  }
}

/** A schema that names the value `fast` as `Fast` spells out what its SDKs had already. */
function isSpelledAlike(
  { releases }: Comparison,
  enums: Pair<EnumType>,
  members: Pair<EnumMember>,
): boolean {
  if (!releases.every((release) => isProved('enumName', release))) return false;
  return spellingsFor(releases[1]).every((spelling) =>
    isSame(...both(members, (member) => spelling.enumMemberName(enums[1], member))),
  );
}
