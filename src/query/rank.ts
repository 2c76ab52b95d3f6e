import { looseName } from '../model/names.ts';
import { isTypoOf } from '../model/suggest.ts';
import { compareNames } from '../model/order.ts';
import {
  type Entry,
  isSymbolKind,
  type Kind,
  kindOf,
  namesOf,
  type SearchSubject,
} from './entry.ts';
import { type Query, type Span, tailsOf } from './query.ts';
import type { Reading } from './readings.ts';

export interface Ranked extends Entry {
  score: number;
  /** It fits only with a typo, or with some words loosely or out of order. */
  isVague: boolean;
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
  value: -3,
};

const points = {
  sameCase: 1.5,
  /** Typed as only a property is: `authMethod` or `auth_method`. */
  propertyCase: 10,
  crossing: -35,
  /** The rest of the query names the member's page or type. */
  owner: 12,
  /** A part of the query is only the start of a word nearby, or a typo of a name there. */
  vaguePart: -14,
  /** For each parent of a property that the query leaves out. */
  skippedParent: -1.5,
  superseded: -6,
  deprecated: -1,
  removed: -9,
  /** For each better member of the same name, lest fifty `name` rows bury all else. */
  repeat: -3,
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
  const repeats = new Map<string | undefined, number>();
  return bestOfEach(scored)
    .map((entry) => {
      const name = entry.member?.path.at(-1);
      const earlier = repeats.get(name) ?? 0;
      if (entry.member) repeats.set(name, earlier + 1);
      return { ...entry, score: entry.score + earlier * points.repeat };
    })
    .sort((a, b) => b.score - a.score);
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
  const seen = new Set<string>();
  return entries
    .sort((a, b) => b.score - a.score || breakTie(a.subject, b.subject))
    .filter((entry) => seen.size < seen.add(identityOf(entry)).size);
}

function breakTie(left: SearchSubject, right: SearchSubject): number {
  return (right.size ?? 0) - (left.size ?? 0) || compareNames(left.href, right.href);
}

/** The same in every release. A member shows once, in the API version that fits best. */
export function identityOf({ subject, member }: Entry): string {
  const { provider, kind, token, href } = subject;
  if (!member) return token ? [provider, kind, token].join(' ') : href;
  const service = subject.module.replace(/\/v\d\w*$/, '');
  return [provider, service, kind, subject.name, ...member.path].join(' ');
}

function scoreOf(query: Query, entry: Entry): Pick<Ranked, 'score' | 'isVague'> {
  const { subject, member } = entry;
  const names = member ? [...member.path.slice(-1), member.alias ?? []].flat() : namesOf(subject);
  const tails = [...new Set(names)].map(tailsOf);
  let context: Context | undefined;
  const whole = query.spans[query.parts.length - 1]?.name;
  const isToken =
    !member && subject.token && /[.:/]/.test(subject.token) && whole === looseName(subject.token);
  let best = { score: isToken ? fit.token : -Infinity, isVague: false };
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
      best = { score, isVague: own < fit.prefix || rest.isVague || isScattered };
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
    pointsOfKind(kindOf(entry)) +
    (member ? pointsOfKind(subject.kind) / 10 : 0) +
    (subject.superseded ? points.superseded : 0) +
    (subject.removedIn ? points.removed : 0) +
    ((member?.deprecated ?? subject.deprecated) ? points.deprecated : 0)
  );
}

function pointsOfKind(kind: Kind): number {
  return kindPoints[kind] ?? (isSymbolKind(kind) ? 27 : 0);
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
    } else if (parents.includes(name)) {
      parents.splice(parents.indexOf(name), 1);
    }
    // In a path, the last name is the one that is meant.
    const followsDot = query.spans.some((s) => s.crosses && s.start === at - 1 && s.end === at + 1);
    if (at === own.end && followsDot) total += points.crossing;
    at = named?.end ?? at + 1;
  }
  total += (isOwned ? points.owner : 0) + parents.length * points.skippedParent;
  return { score: total, isVague };
}
