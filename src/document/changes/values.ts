import type { Change } from '../../diff/change.ts';
import { groupByValue } from '../../model/language.ts';
import type { JsonValue } from '../../model/property.ts';
import { typeText } from '../rows/head.ts';
import { type Words, wordsIn } from '../text.ts';
import type { ChangeContext, SideName } from './context.ts';
import { valueText } from './wording.ts';

/** The type of the changed property on one side. */
export function typeOf(changes: ChangeContext, change: Change, side: SideName): Words | undefined {
  const location = changes.locate(change, side);
  const step = location?.steps.at(-1);
  if (!location || !step) return undefined;
  const { property, site } = step;
  return changes.spell(location.context, (spelling) =>
    typeText(spelling, property, site)
      .map((piece) => piece.text)
      .join(''),
  );
}

/** The old and new value, each absent where there is none. */
export function valuesOf(
  changes: ChangeContext,
  change: Change,
): [Words | undefined, Words | undefined] {
  const plain = (value: JsonValue) => (value === null ? undefined : valueText(change, value));
  const isOfType = change.kind === 'type-changed' || change.kind === 'nesting-changed';
  const older = isOfType && typeOf(changes, change, 'before');
  const newer = isOfType && typeOf(changes, change, 'after');
  if (!older || !newer) return [plain(change.before), plain(change.after)];

  // A language may write two types alike, such as an integer and a number.
  const spell = (own: Words, neutral: JsonValue) =>
    groupByValue(
      changes.after.context.languages.map((language) => [
        language,
        wordsIn(older, language) === wordsIn(newer, language)
          ? valueText(change, neutral)
          : wordsIn(own, language),
      ]),
    );
  return [spell(older, change.before), spell(newer, change.after)];
}
