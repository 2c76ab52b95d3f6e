import type { Constraints } from '../model/constraints.ts';
import { objectTypesIn } from '../model/lookup.ts';
import { groupBy, memoize } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { ObjectType } from '../model/types.ts';
import { remembering } from '../values/remembering.ts';
import { isOffered } from './inputs.ts';
import { isIncidental } from './name-weights.ts';
import { choicesStatedIn } from './rules/prose-choices.ts';
import type { Visit } from './visits.ts';
import { phraseOf, wordsOf } from './words.ts';

const countsToOne = /exists_one|(?:==|<=) *1\b|has\([^()]+\) *!= *has\(/;

/** The groups of properties of which a schema or its descriptions allow only one. */
export function statedAlternatives({ properties }: ObjectType, constraints: Constraints) {
  const { choices = [], rules = [], maxProperties } = constraints;
  if (maxProperties === 1) return [properties];
  const groups = [
    ...[...choices, ...choicesStatedIn(properties)]
      .filter(({ count }) => count === 'exactlyOne')
      .map(({ options }) => options.flatMap(({ required }) => required.slice(0, 1))),
    ...rules
      .filter(({ rule }) => countsToOne.test(rule))
      .map(({ rule }): string[] => rule.match(/(?<=has\(self\.)\w+(?=\))/g) ?? []),
  ];
  return groups.map((names) => properties.filter(({ name }) => names.includes(name)));
}

interface Alternatives {
  members: Property[];
  /** They are what the object is about, so it is of no use without one. */
  isNeeded: boolean;
}

const cloud = /^(?:aws|azure|gcp|google|alicloud|oci)\b/;
/** The last words of names that stand for one way among several. */
const way =
  /(?:^| )(?:auth|authentication|backend|credential|destination|from|logging|provider|replication|source|store|tracing)(?: ref)?$/;

/** Sources seldom say which inputs are alternatives, but their names and shapes often show it. */
export const guessedAlternatives = memoize(({ object, slot }: Visit): Alternatives[] => {
  const { release } = slot.draft;
  const { properties } = object.objectType;
  const optional = properties.filter(
    (it) => !it.required && it.name !== 'name' && !isIncidental(it) && isOffered(release, it),
  );
  const objects = optional.filter(({ type }) => objectTypesIn(release, type).length > 0);
  const ofClouds = objects.filter((it) => cloud.test(phraseOf(it)));
  const hasClouds = new Set(ofClouds.map(({ name }) => wordsOf(name)[0])).size > 1;

  function groups(): Property[][] {
    // Such as `awsProvider`, `azureProvider` and `genericProvider`.
    const namesakes = [...groupBy(objects, lastWordOf)].filter(
      ([word, members]) =>
        (members.length > 2 && way.test(word)) ||
        (hasClouds && ofClouds.every((it) => members.includes(it))),
    );
    if (namesakes.length > 0) return namesakes.map(([, members]) => members);
    // Such as the members of `auth`.
    const isWay = slot.within.length > 0 && way.test(phraseOf(slot.property));
    if (isWay && objects.length > 1 && !properties.some((it) => it.required)) return [objects];
    if (!hasClouds) return [];
    // Where there are no plain settings, the clouds stand among others of their kind.
    const isWhole = (it: Property) => objects.includes(it) || it.secret || it.type.kind === 'map';
    return [optional.every(isWhole) ? optional : ofClouds];
  }
  return groups().map((members) => ({ members, isNeeded: 2 * members.length >= optional.length }));
});

function lastWordOf(property: Property): string {
  return phraseOf(property).replace(/^.* /, '');
}

/** Endings that give the same setting in another form. */
const form =
  / (?:wo|wo version|file|path|ref|from|selector|prefix|base64|json|pem|openssh|id|arn|name)$/;

const formsOf = remembering((name) => {
  const whole = wordsOf(name).join(' ');
  return { phrase: phraseOf({ name }), whole, stem: whole.replace(form, '') };
});

/** As `password` and `password_file` are, `role_id` and `role_name`, or `port` and `ports`. */
export function areFormsOfOne(left: Property, right: Property): boolean {
  const a = formsOf(left.name);
  const b = formsOf(right.name);
  if (a.phrase === b.phrase) return true;
  if (isFetched(a.whole, b.whole) || isFetched(b.whole, a.whole)) return true;
  const areAlike = a.stem === b.stem || a.stem === b.whole || b.stem === a.whole;
  // Terraform sends a write-only value only together with its version.
  return areAlike && a.whole !== `${b.whole} version` && b.whole !== `${a.whole} version`;
}

/** Content is either given or fetched. */
function isFetched(given: string, from: string): boolean {
  return given === 'content' && (from === 'source' || from === 'url');
}

const half = (names: string) => new RegExp(`^(?:${names})(?: secret)?(?: ref)?$`);

const logins = [
  [half('user|user ?name'), half('password')],
  [half('client id'), half('client secret')],
  [half('access key(?: id)?'), half('secret (?:access )?key')],
  [half('(?:client )?cert(?:ificate)?'), half('(?:client |private )?key')],
] as const;

const otherHalfNamed = remembering((phrase) => {
  const login = logins.find((halves) => halves.some((it) => it.test(phrase)));
  return login?.find((it) => !it.test(phrase));
});

/** Either half of a login is of no use alone. */
export function otherHalfOf(property: Property, { properties }: ObjectType): Property | undefined {
  const other = otherHalfNamed(phraseOf(property));
  return other && properties.find((it) => other.test(phraseOf(it)));
}
