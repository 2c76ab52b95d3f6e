import { ecosystemOf } from '../ecosystems/index.ts';
import { isResource, leavesOf, objectTypesIn } from '../model/lookup.ts';
import { ensure, memoize } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import { releaseFact } from '../model/questions.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ObjectType, PrimitiveName } from '../model/types.ts';
import { remembering } from '../values/remembering.ts';
import { isUnknownEnum } from './inputs.ts';
import { isIncidental, isVitalIn, weightOfName } from './name-weights.ts';
import { shownUnder } from './authored/shown.ts';
import type { Slot } from './slot.ts';
import { firstSentenceOf, phraseOf, proseOf } from './words.ts';

/** How much an optional input matters, where its evidence adds up to at least this. */
export const importance = {
  /** An author's example sets it, or the variant is about it. */
  shown: 20,
  /** Its description calls it required. */
  needed: 10,
  /** Hardly anyone leaves it out. */
  essential: 5,
  /** Worth setting where the example would else say little. */
  likely: 2.5,
  /** Better than a name alone. */
  fair: 1.5,
  /** Better than nothing. */
  plausible: 0.5,
} as const;

const neededProse =
  /^\W*required\W*(?:[.:)]|$)|(?:^|\. |(?:field|property|argument|parameter|value|this|it) is )required(?:\.|$)|(?:^|\. )(?:This \w+ )?must be (?:set|specified|provided)\./im;
const conditionalProse =
  /\b(?:only (?:used|valid|applies|applicable|available|supported|relevant|required|needed|for|if|when|in)|(?:used|valid|applicable|available|supported) only|required (?:if|when|for)|requires? \w+ \w*\s?\d|enterprise|experimental|advanced|legacy|alpha|overrides?|internal use)\b|-only\b/i;
/** As the `containers` of an operator's kind are sidecars, beside the one that it makes itself. */
const extraProse = /\b(?:additional|extra|inject\w*)\b/i;
const defaultedProse =
  /\bdefaults? (?:to|is|value)\b|\bdefault:|\bby default\b|\b(?:if|when) (?:not|un|left |omitted|empty)|^\W*optional/i;

const cuesIn = remembering((prose) => ({
  isNeeded: neededProse.test(prose),
  isDefaulted: defaultedProse.test(prose),
  isExtra: extraProse.test(firstSentenceOf(prose)),
  isConditional: conditionalProse.test(prose.slice(0, 300)),
}));

export interface Offer {
  property: Property;
  weight: number;
}

/** An object's properties, those that matter most first, and else in the schema's order. */
export function byImportance(
  objectType: ObjectType,
  slot: Slot,
  properties = objectType.properties,
): Offer[] {
  return properties
    .map((property) => ({ property, weight: weightOf(property, objectType, slot) }))
    .sort((left, right) => right.weight - left.weight);
}

function weightOf(property: Property, owner: ObjectType, slot: Slot): number {
  const { release, symbol, chosen } = slot.draft;
  if (property === chosen) return 3 * importance.shown;
  const own = ownWeight(property);
  const isShown = shownUnder(slot.shown, property.name) !== undefined;
  if (isShown && !isIncidental(property)) return 2 * importance.shown + own;
  if (own === importance.needed) return own;
  if (isVitalIn(slot.property, property)) return importance.needed - 1;
  const columns = columnSteps(symbol);
  const isInColumn = columns.size > 0 && columns.has(`${slot.property.name}.${property.name}`);
  const share = slot.within.length === 0 ? requiredShare(release, property.name) : 0;
  const guess =
    own +
    (isInColumn && !holds(property, 'boolean') ? 5 : 0) +
    4 * (share ?? 0) +
    weightInPlace(property, owner, slot);
  return Math.min(guess, importance.needed - 1);
}

export function isCalledRequired(property: Property): boolean {
  return cuesIn(proseOf(property)).isNeeded;
}

function holds({ type }: Property, name: PrimitiveName): boolean {
  return type.kind === 'primitive' && type.name === name;
}

/** What a property's name, type and description say, wherever it stands. */
const ownWeight = memoize((property: Property): number => {
  const { isNeeded, isDefaulted, isExtra, isConditional } = cuesIn(proseOf(property));
  if (isNeeded) return importance.needed;
  const preset = property.default ?? property.known?.stated?.default ?? '';
  const hasDefault = preset !== '' && typeof preset !== 'object';
  return (
    weightOfName(property) -
    (holds(property, 'boolean') || holds(property, 'any') ? 4 : 0) -
    (isUnknownEnum(property) ? 3 : 0) -
    (hasDefault ? 3 : isDefaulted ? 1 : 0) -
    (isExtra ? 6 : 0) -
    (isConditional ? 3 : 0)
  );
});

const partsOf = remembering((phrase) => ({
  words: phrase.split(' '),
  /** With a space in front, and without the word that makes it a reference. */
  ending: ` ${phrase.replace(/ (?:name|id|identifier)$/, '')}`,
  isReference: / (?:name|id|identifier|arn)$/.test(phrase),
}));

function weightInPlace(property: Property, owner: ObjectType, slot: Slot): number {
  const { release, symbol } = slot.draft;
  const phrase = phraseOf(property);
  const subject = phraseOf(symbol);
  const { words, ending, isReference } = partsOf(phrase);
  const isAtTop = slot.within.length === 0;
  const isPlain = leavesOf(property.type).every(({ kind }) => kind === 'primitive');
  // As `bucket` is to `aws_s3_bucket`, `topicName` to `SystemTopic` and `rules` to `AlertRule`.
  const isSubject = subject.endsWith(ending) || subject === ending.slice(1);
  if (isAtTop && (phrase === 'name' || isSubject)) return 6;
  if (isAtTop && phrase === 'location' && symbol.kind === 'resource') return 6;
  if (symbol.kind === 'provider' && isAtTop && providerSetting.test(phrase)) return 5;
  if (isPlain && isPartOfPair(property, owner)) return 7;
  // Where there are several ways to log in, one is nearly always needed.
  const ways = phrase === 'auth' ? objectTypesIn(release, property.type)[0]?.properties : [];
  if (ways && ways.length > 1) return 2.5;
  if (isSubject) return isPlain ? 1.5 : ecosystemOf(release).examples.weights.namesake;
  const ofSubject = partsOf(subject).words;
  if (!words.some((word) => ofSubject.includes(word, isAtTop ? 1 : 0))) return 0;
  return isAtTop && !isReference ? 1.5 : 0.75;
}

const providerSetting =
  /^(?:(?:api |base |server )?(?:url|endpoint|host|address|token)|api key|region|org|organization|project|subscription id|config path|kubernetes)$/;

/** As the `name` and `key` of a reference to a secret are. */
function isPartOfPair(property: Property, { properties }: ObjectType): boolean {
  if (properties.length > 4) return false;
  const pair = properties.filter(({ name }) => /^(?:name|key|values?)$/.test(name));
  return pair.length > 1 && pair.includes(property);
}

/** `spec.replicas` and the like: each step of the paths that `kubectl get` shows. */
const columnSteps = memoize((symbol: ApiSymbol) => {
  const columns = isResource(symbol) ? (symbol.kubernetes?.columns ?? []) : [];
  return new Set(
    columns
      .filter(({ jsonPath, wide }) => !wide && jsonPath.startsWith('.spec.'))
      .map(({ jsonPath }) => jsonPath.replace(/\[[^\]]*\]/g, '').split('.'))
      .flatMap((names) => names.slice(2).map((name, at) => `${names[at + 1]}.${name}`)),
  );
});

/** Shares are rounded, or each new symbol would have the pages of most others made again. */
const shareSteps = 8;

/** By name, how often the release's inputs are required. What most symbols need, this one may too. */
const requiredShare = releaseFact('required share', (release) => {
  const counts = new Map<string, { all: number; required: number }>();
  for (const { name, required } of release.symbols.flatMap(({ inputs }) => inputs)) {
    const count = ensure(counts, name, () => ({ all: 0, required: 0 }));
    count.all++;
    count.required += Number(required);
  }
  const shares = new Map<string, number>();
  for (const [name, { all, required }] of counts) {
    const steps = Math.round((shareSteps * required) / (all + 1));
    if (steps > 0) shares.set(name, steps / shareSteps);
  }
  return shares;
});
