import { leavesOf, objectTypesIn } from '../../model/lookup.ts';
import { looseName } from '../../model/names.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { isTypoOf } from '../../model/suggest.ts';
import { match } from '../matching.ts';
import { typeText } from '../type-text.ts';
import { areDescribedAlike, isCommonName, pathKey, type Place } from './likeness.ts';

/** A property, at or below the level that is compared. */
interface Field extends Place {
  /** The names of what it holds. */
  members: string[];
  /** The names one level further down, where members may have been gathered. */
  deeper: string[];
  content: string;
}

const maxDepth = 3;

/** For each property that only the older list has, the path from that list to its likely successor. */
export function likelySuccessors(
  releases: Pair<Release>,
  lists: Pair<Property[]>,
): Map<Property, string[]> {
  const found = new Map<Property, string[]>();
  const { removed } = match(...lists, ({ name }) => name);
  if (removed.length === 0) return found;
  const [older, newer] = both(lists, (list, when) => fieldsIn(releases[when], list));
  const { removed: lost, added } = match(older, newer, ({ path }) => pathKey(path));
  const gone = lost.filter(({ path }) => path.length === 1);
  const note = (old: Field, candidate: Field | undefined) =>
    candidate && found.set(old.property, candidate.path);
  const open = () => gone.filter(({ property }) => !found.has(property));

  for (const old of gone) note(old, namedInProse(old, newer, added));
  const siblings = added.filter(({ path }) => path.length === 1);
  for (const old of open()) {
    const isTaken = ({ path }: Field) => [...found.values()].includes(path);
    const alike = siblings.filter((it) => !isTaken(it) && isRenamed(old, it));
    const likeness = (it: Field) => Number(stemOf(it) === stemOf(old));
    note(old, clearBest(alike, likeness));
  }
  const moves = new Map(open().map((old) => [old, added.filter((it) => isMoved(old, it))]));
  const parents = [...moves.values()].flat().map(parentOf);
  // Fields move together, so the parent that takes the most of them is the likeliest.
  const company = (candidate: Field) => parents.filter((it) => it === parentOf(candidate)).length;
  for (const [old, candidates] of moves) {
    const candidate = clearBest(candidates, company);
    if (candidate && (company(candidate) > 1 || !isCoincidence(old, candidate)))
      note(old, candidate);
  }
  return found;
}

function fieldsIn(release: Release, properties: Property[], parent: string[] = []): Field[] {
  const inside = ({ type }: Property) =>
    objectTypesIn(release, type).flatMap((it) => it.properties);
  return properties.flatMap((property) => {
    const path = [...parent, property.name];
    const below = inside(property);
    const leaves = () => leavesOf(property.type).map((leaf) => typeText(release, leaf));
    const content = below.length > 0 ? 'object' : leaves().sort().join();
    const [members, deeper] = both([below, below.flatMap(inside)], (list) =>
      list.map(({ name }) => name),
    );
    const field = { property, path, members, deeper, content };
    return [field, ...(path.length < maxDepth ? fieldsIn(release, below, path) : [])];
  });
}

/** Nothing where two are as good. */
function clearBest(fields: Field[], scoreOf: (field: Field) => number): Field | undefined {
  const [first, second] = fields.toSorted((left, right) => scoreOf(right) - scoreOf(left));
  return first && second && scoreOf(first) === scoreOf(second) ? undefined : first;
}

const pointsOn =
  /\b(?:in favou?r of|(?:replaced|superseded) (?:by|with)|(?:renamed|moved|migrate) to|(?<!not )use)\s+(?:the\s+)?(?:new\s+)?[`'"*]*([\w.-]*\w)/gi;
const pointsBack =
  /\b(?:replaces|supersedes|formerly|renamed from|replacement for)\s+(?:the\s+)?[`'"*]*([\w.-]*\w)/gi;

/** The old one's deprecation names the new one, or a new one's description names the old one. */
function namedInProse(old: Field, current: Field[], added: Field[]): Field | undefined {
  const { deprecation, description = '' } = old.property;
  const isDeprecated = deprecation !== undefined || /deprecated/i.test(description);
  const names = isDeprecated ? namesIn(`${deprecation ?? ''}\n${description}`, pointsOn) : [];
  // A notice may give the path from further up, as in `spec.valuesFiles`.
  const isCalled = ({ path }: Field, name: string[]) =>
    looseName(name.slice(-path.length).join('')) === looseName(path.join(''));
  const named = names.map((name) =>
    clearBest(
      current.filter((it) => isCalled(it, name)),
      ({ path }) => path.length,
    ),
  );
  const claims = ({ property }: Field) =>
    namesIn(property.description ?? '', pointsBack).some((name) => isCalled(old, name));
  return named.find(Boolean) ?? added.find(claims);
}

function namesIn(prose: string, cue: RegExp): string[][] {
  const words = prose.replace(/<\/?span\b[^>]*>/g, '').replace(/\s+/g, ' ');
  return [...words.matchAll(cue)].map(([, name = '']) => name.split('.'));
}

/** Lists and plurals are left aside, as one value that becomes several is the commonest case. */
function singular(name: string): string {
  return looseName(name).replace(/(?:ies|y|s?s?es?|ss?)$/, '');
}

/** In Terraform, `_wo` marks the write-only form of an argument. */
function stemOf({ property }: Field): string {
  return singular(property.name.replace(/_wo$/, ''));
}

function isRenamed(old: Field, candidate: Field): boolean {
  if (!holdsTheSame(old, candidate)) return false;
  const [before, after] = both([old, candidate], stemOf);
  if (before === after || isTypoOf(before, after)) return true;
  const isPart = before.includes(after) || after.includes(before);
  return (isPart && old.members.length > 0) || areDescribedAlike(old, candidate);
}

/** Under a parent, by its own name or by what the parent's leaves of it: `tlsCert` as `tls.cert`. */
function isMoved(old: Field, candidate: Field): boolean {
  const names = [candidate.property.name, candidate.path.join('')].map(looseName);
  // As in `delete_timeout` and `timeouts.delete`.
  const isTurned =
    candidate.path.map(singular).reverse().join() ===
    old.property.name.split('_').map(singular).join();
  const isNamed = names.includes(looseName(old.property.name)) || isTurned;
  return candidate.path.length > 1 && isNamed && holdsTheSame(old, candidate);
}

function isCoincidence(old: Field, candidate: Field): boolean {
  return isCommonName(old.property.name) && !areDescribedAlike(old, candidate);
}

function holdsTheSame(old: Field, candidate: Field): boolean {
  const kept = old.members.filter(
    (name) => candidate.members.includes(name) || candidate.deeper.includes(name),
  );
  return old.content === candidate.content && kept.length * 2 >= old.members.length;
}

function parentOf({ path }: Field): string {
  return pathKey(path.slice(0, -1));
}
