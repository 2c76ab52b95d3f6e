import { firstOfEach, groupBy } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import { isTypoOf } from '../model/suggest.ts';
import { compareNames } from '../model/order.ts';
import {
  type Entry,
  holdsSettings,
  type Kind,
  namesOf,
  roleOf,
  type SearchSubject,
  stepsFromWriting,
} from './entry.ts';
import { type Query, type Span, tailsOf } from './query.ts';
import type { Reading } from './readings.ts';

export interface Ranked extends Entry {
  score: number;
  /** It fits only with a typo, or with some words loosely or out of order. */
  isVague: boolean;
  /** Its own name stands in the query whole, and without a typo. */
  isWhole: boolean;
}

/**
 * For how a span of the query fits an entry's own name. With `kindPoints`, whole words of a symbol's
 * name beat the whole name of a property, which beats the start of a symbol's.
 */
const fit = { token: 125, exact: 100, words: 80, prefix: 66, typo: 62, wordPrefix: 54 };

/** Any other kind is a symbol's, and counts 27. */
const kindPoints: Partial<Record<Kind, number>> = {
  resource: 30,
  component: 30,
  overview: 28,
  guide: 20,
  module: 15,
  method: 4,
  property: 2,
  type: 0,
  change: 0,
  value: -3,
};

const points = {
  sameCase: 1.5,
  /** Typed as only a property is: `authMethod` or `auth_method`. */
  propertyCase: 10,
  crossing: -35,
  /** The query names the member's page or type before it. */
  owner: 12,
  /** A part of the query is only the start of a word nearby, or a typo of a name there. */
  vaguePart: -14,
  /** For each parent of a property that the query leaves out. */
  skippedParent: -1.5,
  output: -0.5,
  superseded: -6,
  deprecated: -1,
  removed: -9,
  /** For each better member of the same name, lest fifty `name` rows bury all else. */
  repeat: -3,
  /** Among members of one name, for each step from what one would write. */
  onlyRead: -20,
  /** For a reading of the query. */
  qualified: -9,
  misspeltProvider: -25,
  stripped: -28,
  keyword: 10,
};

/** The entries that account for every part of the query, best first. */
export function rank(query: Query, entries: Entry[]): Ranked[] {
  const scored = entries
    .map((entry) => ({ ...entry, ...scoreOf(query, entry) }))
    .filter(({ score }) => score > -Infinity);
  const namesakes = groupBy(
    bestOfEach(scored),
    ({ member }) => member?.path.slice(-1).map(looseName)[0],
  );
  return [...namesakes]
    .flatMap(([name, group]) => (name === undefined ? group : inTurn(group)))
    .sort((a, b) => b.score - a.score);
}

/** Members of one name swap scores so that what one would write leads, unless a path chose another. */
function inTurn(namesakes: Ranked[]): Ranked[] {
  const scoreAmong = (entry: Ranked) =>
    entry.score + (entry.isVague ? 0 : points.onlyRead * stepsFromWriting(entry));
  return namesakes
    .toSorted((a, b) => scoreAmong(b) - scoreAmong(a))
    .map((entry, at) => ({ ...entry, score: (namesakes[at]?.score ?? 0) + at * points.repeat }));
}

/** One list from what each reading of a query found. The less a reading changed, the better. */
export function merge(found: { reading: Reading; ranked: Ranked[] }[]): Ranked[] {
  return bestOfEach(
    found.flatMap(({ reading: { provider, isProviderMisspelt, isStripped, kinds }, ranked }) => {
      const change =
        (isStripped ? points.stripped : provider ? points.qualified : 0) +
        (isProviderMisspelt ? points.misspeltProvider : 0);
      return ranked.map((entry) => {
        const keyword = kinds?.includes(entry.subject.kind) ? points.keyword : 0;
        return { ...entry, score: entry.score + change + keyword };
      });
    }),
  );
}

function bestOfEach(entries: Ranked[]): Ranked[] {
  entries.sort((a, b) => b.score - a.score || breakTie(a.subject, b.subject));
  return firstOfEach(entries, identityOf);
}

function breakTie(left: SearchSubject, right: SearchSubject): number {
  return (right.size ?? 0) - (left.size ?? 0) || compareNames(left.href, right.href);
}

/** The same in every release. A kind or member shows once, in the API version that fits best. */
export function identityOf({ subject, member }: Entry): string {
  const { provider, kind, module, name, token = `${module} ${name}`, href } = subject;
  if (kind === 'guide' || kind === 'change') return href;
  // Pulumi lists a provider's settings on two pages.
  if (member && holdsSettings(subject)) return [provider, ...member.path].join('.');
  const [version = ''] = /\/v\d\w*$/.exec(module) ?? [];
  return [provider, kind, token.replace(version, ''), ...(member?.path ?? [])].join(' ');
}

export function pageOf({ subject }: Entry): string {
  return identityOf({ subject });
}

function scoreOf(query: Query, entry: Entry): Omit<Ranked, keyof Entry> {
  const { subject, member } = entry;
  const names = member ? [...member.path.slice(-1), member.alias ?? []].flat() : namesOf(subject);
  const tails = [...new Set(names)].map(tailsOf);
  let context: Context | undefined;
  const whole = query.spans[query.parts.length - 1]?.name;
  const isToken =
    !member && subject.token && /[.:/]/.test(subject.token) && whole === looseName(subject.token);
  let best = { score: isToken ? fit.token : -Infinity, isVague: false, isWhole: true };
  for (const span of query.spans) {
    const own = Math.max(...tails.map((each) => fitOf(span.name, each)));
    if (own === -Infinity) continue;
    const typed = query.parts.slice(span.start, span.end);
    const rest = explainRest(query, span, (context ??= contextOf(entry, tails.flat())));
    const score =
      own +
      rest.score +
      (span.crosses ? points.crossing : 0) +
      (names.includes(typed.join('')) ? pointsOfCase(query, entry) : 0);
    const isScattered = member !== undefined && typed.length < query.parts.length;
    if (score > best.score)
      best = {
        score,
        isVague: own < fit.prefix || rest.isVague || isScattered,
        isWhole: own === fit.exact,
      };
  }
  return { ...best, score: best.score + standingOf(entry) };
}

function pointsOfCase({ parts }: Query, { member }: Entry): number {
  const isPropertyCase = member && parts.length === 1 && /^\p{Ll}.*[\p{Lu}_]/u.test(parts.join());
  return isPropertyCase ? points.propertyCase : points.sameCase;
}

/** Points for what an entry is, whatever the query. */
export function standingOf(entry: Entry): number {
  const { subject, member } = entry;
  return (
    pointsOfKind(member?.kind ?? roleOf(subject)) +
    (member ? pointsOfKind(roleOf(subject)) / 10 : 0) +
    (member?.isOutput ? points.output : 0) +
    (subject.superseded ? points.superseded : 0) +
    (subject.removedIn ? points.removed : 0) +
    ((member?.deprecated ?? subject.deprecated) ? points.deprecated : 0)
  );
}

function pointsOfKind(kind: Kind): number {
  return kindPoints[kind] ?? 27;
}

function fitOf(typed: string, tails: string[]): number {
  const [name = ''] = tails;
  if (typed === name) return fit.exact;
  const coverage = (5 * typed.length) / name.length;
  const starting = tails.filter((tail) => tail.startsWith(typed));
  const endsAtWord = (tail: string) => tail === typed || tails.includes(tail.slice(typed.length));
  if (starting.some(endsAtWord)) return fit.words + coverage;
  if (name.startsWith(typed)) return fit.prefix + coverage;
  if (isTypoOf(typed, name)) return fit.typo;
  return starting.length > 0 ? fit.wordPrefix + coverage : -Infinity;
}

/** The loose names around an entry. */
interface Context {
  owners: string[];
  parents: string[];
  places: string[];
  tails: string[];
}

function contextOf({ subject, member }: Entry, ownTails: string[]): Context {
  const { provider, module, token = '' } = subject;
  const owners = member ? [...namesOf(subject), member.type ?? []].flat() : [];
  const parents = member?.path.slice(0, -1) ?? [];
  const inToken = token
    .split(/[.:/]/)
    .filter((part) => looseName(part) !== looseName(subject.name));
  const places = [provider, `pulumi${provider}`, ...module.split(/[./]/), ...inToken];
  return {
    owners: owners.map(looseName),
    parents: parents.map(looseName),
    places: [...places, subject.kind, member?.kind ?? ''].map(looseName),
    tails: [...ownTails, ...[...owners, ...parents, provider, module].flatMap(tailsOf)],
  };
}

/** Points for the parts outside `own`, each of which must name something around the entry. */
function explainRest(query: Query, own: Span, context: Context) {
  const parents = [...context.parents];
  let total = 0;
  let isOwned = false;
  let isVague = false;
  for (let at = 0; at < query.parts.length;) {
    if (at === own.start) {
      at = own.end;
      continue;
    }
    const spans = query.spans.filter(
      ({ start, end }) => start === at && (at > own.start || end <= own.start),
    );
    const named = spans.findLast(
      ({ name, crosses }) =>
        (!crosses && !isOwned && context.owners.includes(name)) ||
        (at < own.start && parents.includes(name) && !crosses) ||
        context.places.includes(name),
    );
    const name = (named ?? spans[0])?.name ?? '';
    if (!named) {
      const isTypo = [...context.owners, ...parents].some((each) => isTypoOf(name, each));
      if (!isTypo && !context.tails.some((tail) => tail.startsWith(name)))
        return { score: -Infinity, isVague };
      total += points.vaguePart;
      isVague = true;
    } else if (!isOwned && context.owners.includes(name)) {
      isOwned = true;
      if (at < own.start) total += points.owner;
    } else if (parents.includes(name)) {
      parents.splice(parents.indexOf(name), 1);
    }
    // In a path, the last name is the one that is meant.
    const followsDot = query.spans.some((s) => s.crosses && s.start === at - 1 && s.end === at + 1);
    if (at === own.end && followsDot) total += points.crossing;
    at = named?.end ?? at + 1;
  }
  total += parents.length * points.skippedParent;
  return { score: total, isVague };
}
