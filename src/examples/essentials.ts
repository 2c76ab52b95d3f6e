import { ecosystemOf } from '../ecosystems/index.ts';
import { namesIn } from '../model/conditions.ts';
import type { Property } from '../model/property.ts';
import { guessedAlternatives, otherHalfOf } from './alternatives.ts';
import { minimalBounds } from './bounds.ts';
import { importance, isCalledRequired, type Offer } from './importance.ts';
import { isOffered } from './inputs.ts';
import { choicesStatedIn } from './rules/prose-choices.ts';
import { shownUnder } from './authored/shown.ts';
import { sizeOf } from './tree.ts';
import type { Visit } from './visits.ts';
import { phraseOf } from './words.ts';

/** These say which thing is meant and where it is, but not what it does. */
const addressing =
  /(?:^| )(?:(?<!dns |common )name|id|identifier|location|region|backend|mount|path|project|namespace|scope)$/;

/**
 * The optional inputs without which an object would be of no use, in the order to try them. What
 * comes next depends on which of the earlier ones the caller has set.
 */
export function* essentialsOf(visit: Visit, offers: Offer[]): Generator<Property> {
  const { object, slot } = visit;
  const { release, symbol } = slot.draft;
  const written = () => object.fields.map(({ property }) => property);
  const from = (least: number) => offers.filter(({ weight }) => weight >= least);
  function* until(isEnough: () => boolean, wanted: Offer[]) {
    for (const { property } of wanted.slice(0, minimalBounds.tries)) {
      if (!isEnough() && !written().includes(property)) yield property;
    }
  }
  const holds = (count: number) => () => object.fields.length >= count;

  const { body, bare, weights } = ecosystemOf(release, symbol).examples;
  const mainDepth = Number(symbol.inputs.some(({ name }) => name === body));
  if (slot.within.length < mainDepth || bare.includes(slot.property.name)) return;
  const isMain = slot.within.length === mainDepth;

  yield* until(() => false, from(importance.shown));
  // An author knows better than any guess.
  if (written().some(({ name }) => shownUnder(slot.shown, name) !== undefined)) return;
  yield* until(() => false, from(importance.needed));
  // Each further argument of a look-up only narrows it.
  if (isMain && (symbol.kind === 'function' || symbol.kind === 'dataSource')) {
    return yield* until(holds(1), from(importance.plausible));
  }

  for (const { members } of guessedAlternatives(visit).filter(({ isNeeded }) => isNeeded)) {
    const among = offers.filter(({ property }) => members.includes(property));
    yield* until(() => written().some((property) => members.includes(property)), among);
  }
  yield* until(holds(object.fields.length + minimalBounds.guesses), from(importance.essential));

  const says = (count: number) => () =>
    written().filter(
      (it) => it.constant === undefined && !(isMain && addressing.test(phraseOf(it))),
    ).length >= count;
  if (!isMain) yield* until(says(1), offers.filter(isFitToStandAlone));
  else if (symbol.kind !== 'provider') {
    const isLong = holds(object.fields.length + minimalBounds.guesses);
    const hasBody = () => object.fields.some(({ value }) => sizeOf(value) > 3);
    yield* until(() => says(2)() || isLong() || hasBody(), from(importance.likely));
    yield* until(says(1), from(importance.fair).slice(0, 1));
    yield* until(holds(1), from(weights.alone));
  }

  const halves = written().map((property) => otherHalfOf(property, object.objectType));
  yield* until(
    () => false,
    offers.filter(({ property }) => halves.includes(property)),
  );
}

/**
 * The optional inputs that descriptions demand, unless the author's example does without them. Of
 * inputs that exclude each other one is often required, though docs say only that they conflict.
 */
export function* demandedOf({ object: { objectType, fields }, slot }: Visit): Generator<Property> {
  const { properties } = objectType;
  const groups = choicesStatedIn(properties).map((choice) => namesIn({ choices: [choice] }));
  const isSet = (name: string) => fields.some(({ property }) => property.name === name);
  // One of a group is enough, so this depends on what the caller has set by now.
  const isFirstOfGroup = ({ name }: Property) =>
    groups.some((names) => names.includes(name) && !names.some(isSet));
  const isDemanded = (property: Property) =>
    slot.shown
      ? shownUnder(slot.shown, property.name) !== undefined &&
        (isFirstOfGroup(property) || isCalledRequired(property))
      : isCalledRequired(property);
  for (const property of properties) {
    if (!isSet(property.name) && isDemanded(property) && isOffered(slot.draft.release, property))
      yield property;
  }
}

/** An empty object, such as `auto: {}`, is better than one that holds only a rare feature. */
export function isFitToStandAlone({ property: { type }, weight }: Offer): boolean {
  return weight >= 0 || type.kind !== 'named';
}
