import type { Change } from '../../diff/change.ts';
import type { LanguageId } from '../../model/language.ts';
import { groupByValue } from '../../model/language.ts';
import type { JsonValue } from '../../model/property.ts';
import type { Spelled } from '../release-context.ts';
import type { ChangeView } from './change-view.ts';

const maxValueLength = 1500;

/** The words for `false` and `true`. */
const states: Partial<Record<Change['kind'], [string, string]>> = {
  'required-changed': ['optional', 'required'],
  'secret-changed': ['not secret', 'secret'],
  'replace-changed': ['updates in place', 'replaces on change'],
  'served-changed': ['not served', 'served'],
  'storage-changed': ['not stored', 'stored'],
};

/** The type of the changed property on one side. */
export function typeOf(
  view: ChangeView,
  change: Change,
  side: 'before' | 'after',
): Spelled | undefined {
  const place = view.placeOf(change, side);
  const step = place?.steps.at(-1);
  if (!place || !step) return undefined;
  const { property, site } = step;
  return view.spell(place.view, (spelling) =>
    (spelling.propertyType?.(property, site) ?? spelling.type(property.type, site))
      .map((piece) => piece.text)
      .join(''),
  );
}

/** The old and new value, each absent where there is none. */
export function valuesOf(
  view: ChangeView,
  change: Change,
): [Spelled | undefined, Spelled | undefined] {
  const plain = (value: JsonValue) =>
    value === null ? undefined : view.after.view.same(valueText(change, value));
  const isOfType = change.kind === 'type-changed' || change.kind === 'nesting-changed';
  const older = isOfType && typeOf(view, change, 'before');
  const newer = isOfType && typeOf(view, change, 'after');
  if (!older || !newer) return [plain(change.before), plain(change.after)];

  // A language may write two types alike, such as an integer and a number.
  const spell = (own: Spelled, neutral: JsonValue) =>
    groupByValue(
      view.after.view.languages.map((language) => [
        language,
        textIn(older, language) === textIn(newer, language)
          ? valueText(change, neutral)
          : textIn(own, language),
      ]),
    );
  return [spell(older, change.before), spell(newer, change.after)];
}

function textIn(spelled: Spelled, language: LanguageId): string {
  return spelled.find(({ languages }) => languages.includes(language))?.value ?? '';
}

function valueText({ kind }: Change, value: JsonValue): string {
  const state = typeof value === 'boolean' && states[kind]?.[Number(value)];
  if (state) return state;
  // The quotes of data tell `"1"` from `1`.
  const isData = kind === 'default-changed' || kind.startsWith('enum-value');
  const text = typeof value === 'string' && !isData ? value : JSON.stringify(value);
  return text.length > maxValueLength ? `${text.slice(0, maxValueLength)}…` : text;
}
