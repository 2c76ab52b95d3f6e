// A name as `explain` takes it, with `*` for any part, and all that it covers in a release.
import { callsOf, isAnonymous } from '../model/lookup.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import { kindOf } from '../model/symbol.ts';
import { findOwners, type Owner } from './find-owners.ts';
import { partsOf } from './name-parts.ts';
import { firstStepsOf, followTyped, type PathStep, stepsBelow } from './property-path.ts';
import { meaningsOf } from './resolve.ts';

/** A symbol or type, or what wire names lead to from one. The first may be a method's. */
export interface Covered {
  owner: Owner;
  path: string[];
}

const hasWildcard = (text: string) => text.includes('*');

export function coveredBy(release: Release, name: string): Covered[] {
  const starts = findOwners(release, name).filter(({ owner, path }) => {
    // Loose names lose their `*`, so `Bucket*` would pass for `Bucket`.
    const parts = partsOf(name);
    return owner.token === name || !parts.slice(0, parts.length - path.length).some(hasWildcard);
  });
  const found = starts.map(({ owner, path, distance }) => ({
    distance,
    covered: inEveryVersion(release, owner, name).flatMap((each) => below(release, each, path)),
  }));
  const least = Math.min(...found.flatMap((it) => (it.covered.length > 0 ? it.distance : [])));
  const named = found.flatMap(({ distance, covered }) => (distance === least ? covered : []));
  if (hasWildcard(name)) return [...named, ...underWildOwners(release, name)];
  if (named.length > 0) return named;
  // The resolver also reads a provider's name in front, and a block's label.
  return meaningsOf([{ provider: release.name, release }], name)
    .filter(({ meaning }) => !meaning.steps.some(({ property }) => property.implicit))
    .map(({ meaning: { owner, method, steps } }) => ({
      owner,
      path: [...(method ? [method.name] : []), ...steps.map(({ property }) => property.name)],
    }));
}

/** A kind that is named without its API version stands for all of them. */
function inEveryVersion(release: Release, owner: Owner, name: string): Owner[] {
  const kind = 'inputs' in owner ? kindOf(owner) : undefined;
  if (!kind || name.split(/[./:]/).includes(kind.version)) return [owner];
  return release.symbols.filter((it) => it.name === owner.name && kindOf(it)?.group === kind.group);
}

function underWildOwners(release: Release, name: string): Covered[] {
  const parts = partsOf(name);
  return parts.flatMap((_, at) => {
    const start = parts.slice(0, at + 1).join('.');
    if (!hasWildcard(start)) return [];
    const pattern = patternOf(start);
    // `*.status` is the status of each symbol, and not one that lies deeper.
    const types = start === '*' ? [] : release.types.filter((type) => !isAnonymous(type));
    return [...release.symbols, ...types]
      .filter((it) => [it.token, it.name, `${it.module}.${it.name}`].some((n) => pattern.test(n)))
      .flatMap((owner) => below(release, owner, parts.slice(at + 1)));
  });
}

function below(release: Release, owner: Owner, parts: string[]): Covered[] {
  const [first = '', ...rest] = parts;
  const ofMethods = ('inputs' in owner ? callsOf(owner) : [])
    .filter((call) => call !== owner && fits(first, call.name))
    .flatMap((method) =>
      pathsFrom(release, firstStepsOf(release, method), rest).map((it) => [method.name, ...it]),
    );
  const own = pathsFrom(release, firstStepsOf(release, owner), parts);
  return [...own, ...ofMethods].map((path) => ({ owner, path }));
}

function pathsFrom(release: Release, first: PathStep[], parts: string[]): string[][] {
  const at = parts.findIndex(hasWildcard);
  const { steps, rest, next } = followTyped(release, first, at === -1 ? parts : parts.slice(0, at));
  if (rest.length > 0 || steps.some(({ property }) => property.implicit)) return [];
  const names = steps.map(({ property }) => property.name);
  if (at === -1) return [names];
  const [wild = '', ...after] = parts.slice(at);
  const ofFields = next
    .filter(({ property }) => fits(wild, property.name))
    .flatMap((step) =>
      pathsFrom(release, stepsBelow(release, step), after).map((it) => [step.property.name, ...it]),
    );
  // In `ports.*.name` it is an index.
  const holder = steps.at(-1)?.property.type;
  const isIndex = wild === '*' && after.length > 0 && holder !== undefined && 'element' in holder;
  const ofItems = isIndex ? pathsFrom(release, next, after) : [];
  return [...ofFields, ...ofItems].map((path) => [...names, ...path]);
}

function fits(part: string, name: string): boolean {
  return patternOf(part.split('*').map(looseName).join('*')).test(looseName(name));
}

function patternOf(glob: string): RegExp {
  return new RegExp(`^${glob.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`);
}
