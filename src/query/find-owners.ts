import { familiesOf } from '../ecosystems/api-version.ts';
import { isAnonymous } from '../model/lookup.ts';
import { memoize } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import { partsOf } from './name-parts.ts';
import { readingsOf } from './readings.ts';

/** What a path starts from. */
export type Owner = ApiSymbol | NamedType;

/** Of two matches, the one with the lower `distance` is closer to the letter. */
interface Match<Found> {
  found: Found[];
  distance: number;
}

/** Further from the letter than any match of a symbol's name. */
const penalties = { type: 10, bare: 20 };

/** As in `io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector`. */
const mostOwnerParts = 10;

/** Every way to read a name as an owner and a path. Any dot may be the one between them. */
export function findOwners(release: Release, name: string) {
  const parts = partsOf(name);
  return parts.slice(0, mostOwnerParts).flatMap((_, at) => {
    const { found, distance } = matchOwners(release, parts.slice(0, at + 1));
    return found.map((owner) => ({ owner, path: parts.slice(at + 1), distance }));
  });
}

function matchOwners(release: Release, parts: string[]): Match<Owner> {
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
    (symbol) =>
      symbol.token === name ||
      isAlias(symbol, name) ||
      keepsToDots(name, looseNamesIn(release).get(symbol) ?? []),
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

/**
 * The symbols that a person means by a token or a short name: `Bucket`, `s3.Bucket`, `aws.s3.Bucket`,
 * `get_nodes`, `v1beta1/Gateway`, `gtw`. A name without an API version means the preferred one.
 */
function matchSymbols(release: Release, name: string): Match<ApiSymbol> {
  const wanted = looseName(name);
  const families = familiesOf(release);
  const names = looseNamesIn(release);
  const isPreferred = (symbol: ApiSymbol) => families.get(symbol)?.preferred === symbol;
  const serviceOf = (symbol: ApiSymbol) => families.get(symbol)?.service ?? '';
  const goesBy = (namesOf: (symbol: ApiSymbol) => string[]) => [
    (symbol: ApiSymbol) =>
      isPreferred(symbol) && isQualified(release, serviceOf(symbol), namesOf(symbol), wanted),
    (symbol: ApiSymbol) => isQualified(release, symbol.module, namesOf(symbol), wanted),
  ];
  return firstMatch(release.symbols, [
    (symbol) => symbol.token === name,
    (symbol) => symbol.name === name && isPreferred(symbol),
    ...goesBy((symbol) => names.get(symbol)?.slice(0, 1) ?? []),
    ...goesBy((symbol) => names.get(symbol)?.slice(1) ?? []),
    (symbol) => isKubectlName(symbol, names.get(symbol) ?? [], name, isPreferred(symbol)),
    (symbol) => isAlias(symbol, name),
  ]);
}

/** The members that pass the first test that any does. */
function firstMatch<Member>(
  members: Member[],
  tests: ((member: Member) => boolean)[],
): Match<Member> {
  for (const [distance, test] of tests.entries()) {
    const found = members.filter(test);
    if (found.length > 0) return { found, distance };
  }
  return { found: [], distance: Infinity };
}

/** Each symbol's own name, and then the others that tools and languages know it by. */
export const looseNamesIn = memoize((release: Release) => {
  const namesOf = (symbol: ApiSymbol) => {
    const { name } = symbol;
    const kind = symbol.kind === 'function' ? undefined : symbol.kubernetes;
    const others = [
      name.startsWith(`${release.name}_`) && name.slice(release.name.length + 1),
      // Go renames a function that a resource has the name of.
      symbol.kind === 'function' ? name.replace(/^get/, 'lookup') : symbol.csharpName,
      kind?.plural,
      kind?.singular,
      ...(kind?.shortNames ?? []),
    ];
    return [name, ...others.filter((other) => typeof other === 'string')].map(looseName);
  };
  return new Map(release.symbols.map((symbol) => [symbol, namesOf(symbol)]));
});

/** Whether `wanted` is one of the loose `names`, after any tail of its package and module. */
function isQualified(release: Release, module: string, names: string[], wanted: string) {
  const ends = names.filter((name) => wanted.endsWith(name));
  if (ends.length === 0) return false;
  const segments = ['com', 'pulumi', release.name, ...module.split('/'), ''];
  const qualifiers = segments.map((_, start) => looseName(segments.slice(start).join('')));
  // A Pulumi token calls the root module `index`.
  if (module === '') qualifiers.push(`${looseName(release.name)}index`);
  return qualifiers.some((qualifier) => ends.some((name) => qualifier + name === wanted));
}

/** As in `gateways.gateway.networking.k8s.io` and `gateways.v1.gateway.networking.k8s.io`. */
function isKubectlName(symbol: ApiSymbol, names: string[], name: string, isPreferred: boolean) {
  const kind = symbol.kind === 'function' ? undefined : symbol.kubernetes;
  if (!kind) return false;
  const [first = '', ...rest] = name.split('.');
  const group = rest.join('.');
  const isInGroup =
    group === `${kind.version}.${kind.group}` || (isPreferred && group === kind.group);
  return isInGroup && names.includes(looseName(first));
}

function isAlias(symbol: ApiSymbol, name: string): boolean {
  return symbol.kind !== 'function' && symbol.aliases.includes(name);
}
