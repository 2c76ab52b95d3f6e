import type { Constraints } from '../../model/constraints.ts';
import { hardBounds } from '../bounds.ts';
import type { Place } from '../place.ts';
import { contextOf, phraseOf, sentenceOf } from '../words.ts';
import { textsFrom } from './patterns.ts';
import {
  commonTexts,
  numbersNamed,
  placesNamed,
  textsDescribed,
  textsMentioned,
  textsNamed,
} from './vocabulary.ts';

/** What a person might write in a place, then ever less natural ways to meet its constraints. */
export function* suggestTexts(place: Place, constraints: Constraints): Generator<string> {
  const { pattern, minLength = 0, maxLength } = constraints;
  const sentence = sentenceOf(place.property);
  const cued = (table: [RegExp, string][]) =>
    table.filter(([cue]) => cue.test(sentence)).map(([, text]) => text);
  const isName = /(?:^| )name$/.test(phraseOf(place.property.name));
  const madeUp = madeUpName(place);
  const natural = [
    ...(isName ? [] : cued(textsDescribed)),
    ...(namedTexts(place) ?? []),
    ...(isName ? [] : cued(textsMentioned)),
    madeUp,
  ];
  yield* natural;
  for (let count = 2; count <= place.ordinal + 1; count++) yield `${madeUp}-${count}`;
  if (pattern) yield* commonTexts;
  const length = Math.min(minLength, hardBounds.textLength);
  for (const text of ['example', ...natural])
    yield text.padEnd(length, '0123456789').slice(0, maxLength);
  if (pattern) yield* textsFrom(pattern, length);
}

function namedTexts(place: Place): string[] | undefined {
  const { parent, property, draft, within } = place;
  // The `value` of an address is an address, but that of a header or label is no name.
  if (phraseOf(property.name) === 'value') {
    return /(?:address|url|path|port)$/.test(phraseOf(parent))
      ? textsNamed(phraseOf(parent))
      : ['example'];
  }
  const origin = `${draft.release.name} ${within[0]?.module ?? ''}`;
  const places = placesNamed.find(({ cloud }) => cloud.test(origin));
  return places?.named(contextOf(place)) ?? textsNamed(contextOf(place));
}

/** `my-bucket` for `bucket`, `bucketName` and the `name` of a `bucketRef`. */
function madeUpName({ property, parent, within }: Place): string {
  const own = phraseOf(property.name);
  const phrase = own === 'name' && within.length > 1 ? phraseOf(parent) : own;
  const subject = phrase.replace(/(?:^| )(?:name|ref|reference|spec)$/, '');
  return subject ? ['my', ...subject.split(' ').slice(-2)].join('-') : 'example';
}

export function* suggestNumbers(place: Place, constraints: Constraints): Generator<number> {
  const { minimum, maximum, multipleOf: step = 1 } = constraints;
  yield* numbersNamed(contextOf(place)) ?? [];
  const lowest = Math.ceil(Math.max(minimum ?? 1, 1) / step);
  for (let at = 0; at <= place.ordinal + 2; at++) yield (lowest + at) * step;
  if (minimum !== undefined && maximum !== undefined) yield (minimum + maximum) / 2;
  const highest = Math.floor((maximum ?? 0) / step);
  for (let at = 0; at <= place.ordinal + 1; at++) yield (highest - at) * step;
}
