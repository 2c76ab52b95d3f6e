import { conditionsIn } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import { remembering } from '../../values/remembering.ts';
import { hardBounds } from '../bounds.ts';
import type { Slot } from '../slot.ts';
import { contextOf, phraseOf, sentenceOf } from '../words.ts';
import { textsFrom } from './patterns.ts';
import {
  cloudTexts,
  commonTexts,
  numbersNamed,
  textsDescribed,
  textsMentioned,
  textsNamed,
} from './vocabulary.ts';

const textsCuedBy = remembering((sentence) => {
  const cued = (table: [RegExp, string][]) =>
    table.filter(([cue]) => cue.test(sentence)).map(([, text]) => text);
  return { described: cued(textsDescribed), mentioned: cued(textsMentioned) };
});

/** What a person might write in a slot, then ever less natural ways to meet its constraints. */
export function* suggestTexts(slot: Slot, constraints: Constraints): Generator<string> {
  const { pattern, minLength = 0, maxLength } = constraints;
  const isName = /(?:^| )name$/.test(phraseOf(slot.property));
  const { described, mentioned } = textsCuedBy(isName ? '' : sentenceOf(slot.property));
  const madeUp = madeUpName(slot);
  const natural = [...described, ...(namedTexts(slot) ?? []), ...mentioned, madeUp];
  yield* natural;
  for (let count = 2; count <= slot.ordinal + 1; count++) yield `${madeUp}-${count}`;
  if (pattern) yield* commonTexts;
  const length = Math.min(minLength, hardBounds.textLength);
  for (const text of ['example', ...natural])
    yield text.padEnd(length, '0123456789').slice(0, maxLength);
  if (!pattern) return;
  yield* textsFrom(pattern, length);
  // A pattern without anchors asks for a part only, which leaves room for filling and other parts.
  const parts = conditionsIn(constraints).flatMap((condition) => {
    const [part] = condition.pattern ? textsFrom(condition.pattern) : [];
    return part ?? [];
  });
  const filling = 'a'.repeat(Math.max(length - parts.join('').length, 0));
  for (const [first = '', ...rest] of [parts, parts.toReversed()]) {
    yield* [first + filling + rest.join(''), filling + first + rest.join('')];
  }
}

function namedTexts(slot: Slot): string[] | undefined {
  const { parent, property, draft, within } = slot;
  // The `value` of an address is an address, but that of a header or label is no name.
  if (phraseOf(property) === 'value') {
    return /(?:address|url|path|port)$/.test(phraseOf(parent))
      ? textsNamed(phraseOf(parent))
      : ['example'];
  }
  const origin = `${draft.release.name} ${within[0]?.module ?? ''}`;
  const own = cloudTexts.find(({ cloud }) => cloud.test(origin));
  return own?.named(contextOf(slot)) ?? textsNamed(contextOf(slot));
}

/** `my-bucket` for `bucket`, `bucketName` and the `name` of a `bucketRef`. */
function madeUpName({ property, parent, within }: Slot): string {
  const own = phraseOf(property);
  // The parts of a login are keys of one secret.
  const [, part] = /^(.+) secret(?: ref)?$/.exec(phraseOf(parent)) ?? [];
  if (part && within.length > 1 && own === 'name') return 'my-secret';
  if (part && within.length > 1 && own === 'key') return part.replaceAll(' ', '-');
  const phrase = own === 'name' && within.length > 1 ? phraseOf(parent) : own;
  const subject = phrase.replace(/(?:^| )(?:name|ref|reference|spec)$/, '');
  return subject ? ['my', ...subject.split(' ').slice(-2)].join('-') : 'example';
}

export function* suggestNumbers(slot: Slot, constraints: Constraints): Generator<number> {
  const { minimum, maximum, multipleOf: step = 1 } = constraints;
  yield* numbersNamed(contextOf(slot)) ?? [];
  const lowest = Math.ceil(Math.max(minimum ?? 1, 1) / step);
  for (let at = 0; at <= slot.ordinal + 2; at++) yield (lowest + at) * step;
  if (minimum !== undefined && maximum !== undefined) yield (minimum + maximum) / 2;
  const highest = Math.floor((maximum ?? 0) / step);
  for (let at = 0; at <= slot.ordinal + 1; at++) yield (highest - at) * step;
}
