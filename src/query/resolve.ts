import { isAnonymous, propertiesOfType } from '../model/lookup.ts';
import { memoize } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, Method } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import { firstMatch, isQualified, looseNamesIn, type Match, matchSymbols } from './find-symbol.ts';
import { firstStepsOf, followDotted, type PathStep, stepsOf } from './property-path.ts';
import { readingsOf } from './readings.ts';

/** A symbol, a named type, or something that a dotted path leads to from one. */
export interface Meaning {
  owner: ApiSymbol | NamedType;
  method?: Method;
  steps: PathStep[];
  /** The rest of a path that could not be followed to its end. */
  rest: string[];
  /** What a path can go on to from here. */
  next: PathStep[];
  distance: number;
}

/** Further from the letter than any match of a symbol's name. */
const penalties = { type: 10, bare: 20 };

/** As in `io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector`. */
const mostOwnerParts = 10;

/** Every way to read a name as an owner and a path. Any dot may be the one between them. */
export function findOwners(release: Release, name: string) {
  // As in `spec.ports[0].name`.
  const parts = name
    .trim()
    .replace(/\[[^[\]]*\]|\(\)|\.$/g, '')
    .split('.');
  return parts.slice(0, mostOwnerParts).flatMap((_, at) => {
    const { found, distance } = matchOwners(release, parts.slice(0, at + 1));
    return found.map((owner) => ({ owner, path: parts.slice(at + 1), distance }));
  });
}

export function followOwner(
  release: Release,
  found: ReturnType<typeof findOwners>[number],
): Meaning {
  return { ...follow(release, found.owner, found.path), distance: found.distance };
}

/** The meanings that are meant: whole paths only, and the closest matches of those. */
export function bestOf<Found extends { meaning: Meaning }>(candidates: Found[]): Found[] {
  const whole = candidates.filter(({ meaning }) => meaning.rest.length === 0);
  const least = Math.min(...whole.map(({ meaning }) => meaning.distance));
  return whole.filter(({ meaning }) => meaning.distance === least);
}

/** The name that leads to a meaning and to no other. */
export function fullNameOf({ owner, method, steps }: Pick<Meaning, 'owner' | 'method' | 'steps'>) {
  const path = steps.map(({ property }) => property.name);
  return [owner.token, ...(method ? [method.name] : []), ...path].join('.');
}

function matchOwners(release: Release, parts: string[]): Match<Meaning['owner']> {
  const name = parts.join('.');
  // `data.` is part of a token, and without it a name would mean the resource.
  const readings = readingsOf(name, []).flatMap(({ text, kinds }) =>
    kinds && !kinds.includes('resource') ? [] : text,
  );
  for (const [at, reading] of readings.entries()) {
    const symbols = symbolsNamed(release, reading);
    const { found, distance } = symbols.found.length > 0 ? symbols : typesNamed(release, reading);
    if (found.length > 0) return { found, distance: distance + (at > 0 ? penalties.bare : 0) };
  }
  return { found: [], distance: Infinity };
}

function symbolsNamed(release: Release, name: string): Match<ApiSymbol> {
  const { found, distance } = matchSymbols(release, name);
  const named = found.filter(
    (symbol) => symbol.token === name || keepsToDots(name, looseNamesIn(release).get(symbol) ?? []),
  );
  // A data source has a prefix to ask for it by. A function with a resource's token has nothing.
  const isBehindResource = (symbol: ApiSymbol) =>
    symbol.kind !== 'resource' &&
    named.some(
      ({ kind, name, module }) =>
        kind === 'resource' && name === symbol.name && module === symbol.module,
    );
  return { found: named.filter((symbol) => !isBehindResource(symbol)), distance };
}

const looseTypeNames = memoize(({ types }: Release) => {
  const named = types.filter((type) => !isAnonymous(type));
  return new Map(named.map((type) => [type, [looseName(type.name)]]));
});

function typesNamed(release: Release, name: string): Match<NamedType> {
  const wanted = looseName(name.replace(/\b(?:in|out)puts?\./i, ''));
  const { found, distance } = firstMatch(
    [...looseTypeNames(release).keys()],
    [
      (type) => type.token === name,
      (type) => type.name === name,
      (type) => {
        const names = looseTypeNames(release).get(type) ?? [];
        return isQualified(release, type.module, names, wanted) && keepsToDots(name, names);
      },
    ],
  );
  return { found, distance: distance + penalties.type };
}

/** A loose name has no dots, and so `Bucket.acl` would pass for `BucketAcl`. */
function keepsToDots(name: string, looseNames: string[]): boolean {
  const parts = name.split('.').map(looseName);
  return looseNames.some((own) => parts[0] === own || parts.at(-1)?.endsWith(own));
}

function follow(
  release: Release,
  owner: Meaning['owner'],
  path: string[],
): Omit<Meaning, 'distance'> {
  if (!('inputs' in owner)) {
    const first = stepsOf(propertiesOfType(owner), { owner, side: 'input' });
    return { owner, ...followDotted(release, first, path) };
  }
  const own = followDotted(release, firstStepsOf(release, owner), path);
  const [name = '', ...below] = path;
  const methods = owner.kind === 'function' || own.steps.length > 0 ? [] : owner.methods;
  const method = methods.find((each) => looseName(each.name) === looseName(name));
  if (!method) return { owner, ...own };
  return { owner, method, ...followDotted(release, firstStepsOf(release, method), below) };
}
