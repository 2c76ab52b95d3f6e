import { looseName } from '../model/names.ts';
import { compareNames } from '../model/order.ts';
import {
  type Entry,
  isSymbolKind,
  type Kind,
  kindOf,
  namesOf,
  type SearchSubject,
} from './entry.ts';
import { isTypoOf, type Query, type Span, tailsOf } from './query.ts';

/** For how a span of the query fits an entry's own name. */
const fit = { token: 105, exact: 100, prefix: 66, typo: 68, words: 62, wordPrefix: 52 };

/** Any other kind is a symbol's, and counts 27. */
const kindPoints: Partial<Record<Kind, number>> = {
  overview: 31,
  resource: 30,
  component: 30,
  guide: 20,
  module: 15,
  method: 4,
  property: 2,
  type: 0,
  value: -3,
};

const points = {
  sameCase: 1.5,
  crossing: -35,
  /** The rest of the query names the member's page or type. */
  owner: 12,
  /** A part of the query is only the start of a word nearby, or a typo of a name there. */
  vaguePart: -14,
  /** For each parent of a property that the query leaves out. */
  skippedParent: -1.5,
  superseded: -6,
  deprecated: -1,
  /** For each better member of the same name, lest fifty `name` rows bury all else. */
  repeat: -3,
};

/** The entries that account for every part of the query, best first. */
export function rank(query: Query, entries: Entry[]): Entry[] {
  const scored = entries
    .map((entry) => ({ entry, score: scoreOf(query, entry) }))
    .filter(({ score }) => score > -Infinity)
    .sort((a, b) => b.score - a.score || breakTie(a.entry.subject, b.entry.subject));

  const seen = new Set<string>();
  const repeats = new Map<string | undefined, number>();
  return scored
    .flatMap(({ entry, score }) => {
      const identity = identityOf(entry);
      if (seen.has(identity)) return [];
      seen.add(identity);
      const name = entry.member?.path.at(-1);
      const earlier = repeats.get(name) ?? 0;
      if (entry.member) repeats.set(name, earlier + 1);
      return { entry, score: score + earlier * points.repeat };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

function breakTie(left: SearchSubject, right: SearchSubject): number {
  return (right.size ?? 0) - (left.size ?? 0) || compareNames(left.href, right.href);
}

/** A member shows once, in the API version that fits best. */
export function identityOf({ subject, member }: Entry): string {
  if (!member) return subject.href;
  const service = subject.module.replace(/\/v\d\w*$/, '');
  return [subject.provider, service, subject.kind, subject.name, ...member.path].join(' ');
}

function scoreOf(query: Query, entry: Entry): number {
  const { subject, member } = entry;
  const names = member ? [...member.path.slice(-1), member.alias ?? []].flat() : namesOf(subject);
  const tails = [...new Set(names)].map(tailsOf);
  let context: Context | undefined;
  const whole = query.spans[query.parts.length - 1]?.name;
  let best = !member && subject.token && whole === looseName(subject.token) ? fit.token : -Infinity;
  for (const span of query.spans) {
    const own = Math.max(...tails.map((each) => fitOf(span.name, each)));
    if (own === -Infinity) continue;
    const isSameCase = names.includes(query.parts.slice(span.start, span.end).join(''));
    const rest = explainRest(query, span, (context ??= contextOf(entry, tails.flat())));
    const form = (span.crosses ? points.crossing : 0) + (isSameCase ? points.sameCase : 0);
    best = Math.max(best, own + rest + form);
  }
  return (
    best +
    pointsOfKind(kindOf(entry)) +
    (member ? pointsOfKind(subject.kind) / 10 : 0) +
    (subject.superseded ? points.superseded : 0) +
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
  if (name.startsWith(typed)) return fit.prefix + coverage;
  if (isTypoOf(typed, name)) return fit.typo;
  if (tails.includes(typed)) return fit.words + coverage;
  return tails.some((tail) => tail.startsWith(typed)) ? fit.wordPrefix + coverage : -Infinity;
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
function explainRest(query: Query, own: Span, context: Context): number {
  const parents = [...context.parents];
  let total = 0;
  let isOwned = false;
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
      if (!isTypo && !context.tails.some((tail) => tail.startsWith(name))) return -Infinity;
      total += points.vaguePart;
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
  return total + (isOwned ? points.owner : 0) + parents.length * points.skippedParent;
}
