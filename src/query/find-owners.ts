import { familiesOf } from '../ecosystems/api-version.ts';
import { indexOf, isAnonymous } from '../model/lookup.ts';
import { append } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import { compareNames } from '../model/order.ts';
import { readIn } from '../model/skeleton.ts';
import { releaseFact } from '../model/questions.ts';
import type { Release } from '../model/release.ts';
import { type ApiSymbol, kindOf } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import { partsOf } from './name-parts.ts';
import { readingsOf } from './readings.ts';

/** What a path starts from. */
export type Owner = ApiSymbol | NamedType;

/** Of two matches, the one with the lower `distance` is closer to the letter. */
interface Closest<Found> {
  found: Found[];
  distance: number;
}

/** Further from the letter than any match of a symbol's name. */
const penalties = { type: 10, bare: 20 };

/** As in `io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector`. */
const mostOwnerParts = 10;

/** Every way to read a name as an owner and a path. Any dot may be the one between them. */
export function findOwners(release: Release, name: string) {
  // A token may hold what a path would take for an index or a key, or end in a space.
  const isToken = release.symbols.some(({ token }) => token === name);
  const parts = isToken ? [name] : partsOf(name);
  return parts.slice(0, mostOwnerParts).flatMap((_, at) => {
    const { found, distance } = isToken
      ? symbolsNamed(release, name)
      : matchOwners(release, parts.slice(0, at + 1).join('.'));
    return found.map((owner) => ({
      owner: readIn(release, owner),
      path: parts.slice(at + 1),
      distance,
    }));
  });
}

function matchOwners(release: Release, name: string): Closest<Owner> {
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

/**
 * The symbols that a person means by a token or a short name: `Bucket`, `s3.Bucket`, `aws.s3.Bucket`,
 * `get_nodes`, `v1beta1/Gateway`, `gtw`. A name without an API version means the preferred one.
 */
function symbolsNamed(release: Release, name: string): Closest<ApiSymbol> {
  const isMeant = testOfNames(release, name);
  const families = familiesOf(release);
  const positions = new Set(keysOf(name).flatMap((key) => symbolsKnownAs(release, key) ?? []));
  const candidates = release.symbols.filter((_, at) => positions.has(at));
  const names = new Map(candidates.map((symbol) => [symbol, looseNamesOf(release, symbol)]));
  const isPreferred = (symbol: ApiSymbol) => families.get(symbol)?.preferred === symbol;
  const serviceOf = (symbol: ApiSymbol) => families.get(symbol)?.service ?? '';
  const goesBy = (namesOf: (symbol: ApiSymbol) => string[]) => [
    (symbol: ApiSymbol) => isPreferred(symbol) && isMeant(serviceOf(symbol), namesOf(symbol)),
    (symbol: ApiSymbol) => isMeant(symbol.module, namesOf(symbol)),
  ];
  const { found, distance } = firstMatch(candidates, [
    (symbol) => symbol.token === name,
    (symbol) => symbol.name === name && isPreferred(symbol),
    ...goesBy((symbol) => names.get(symbol)?.slice(0, 1) ?? []),
    ...goesBy((symbol) => names.get(symbol)?.slice(1) ?? []),
    (symbol) => isKubectlName(symbol, names.get(symbol) ?? [], name, isPreferred(symbol)),
    (symbol) => symbol.kind !== 'function' && symbol.aliases.includes(name),
  ]);
  // A data source has a prefix to ask for it by. A function with a resource's token has nothing.
  const isBehindResource = ({ kind, name, module }: ApiSymbol) =>
    kind !== 'resource' &&
    found.some((it) => it.kind === 'resource' && it.name === name && it.module === module);
  return { found: found.filter((symbol) => !isBehindResource(symbol)), distance };
}

function typesNamed(release: Release, name: string): Closest<NamedType> {
  const bare = name.replace(/\b(?:in|out)puts?\./i, '');
  const isMeant = testOfNames(release, bare);
  const keys = [looseName(name), ...keysOf(bare)];
  const tokens = new Set([name, ...keys.flatMap((key) => typesKnownAs(release, key) ?? [])]);
  const named = [...tokens]
    .sort(compareNames)
    .flatMap((token) => indexOf(release).types.get(token) ?? [])
    .filter((type) => !isAnonymous(type));
  const { found, distance } = firstMatch(named, [
    (type) => type.token === name,
    (type) => type.name === name,
    (type) => isMeant(type.module, [looseName(type.name)]),
  ]);
  return { found, distance: distance + penalties.type };
}

/** The members that pass the first test that any does. */
function firstMatch<Member>(
  members: Member[],
  tests: ((member: Member) => boolean)[],
): Closest<Member> {
  for (const [distance, test] of tests.entries()) {
    const found = members.filter(test);
    if (found.length > 0) return { found, distance };
  }
  return { found: [], distance: Infinity };
}

/** A symbol's own name, and then the others that tools and languages know it by. */
export function looseNamesOf(release: Release, symbol: ApiSymbol): string[] {
  const { name } = symbol;
  const kind = kindOf(symbol);
  const others = [
    name.startsWith(`${release.name}_`) && name.slice(release.name.length + 1),
    // Go renames a function that a resource has the name of.
    symbol.kind === 'function' ? name.replace(/^get/, 'lookup') : symbol.csharpName,
    kind?.plural,
    kind?.singular,
    ...(kind?.shortNames ?? []),
  ];
  return [name, ...others.filter((other) => typeof other === 'string')].map(looseName);
}

/** By token, alias and loose name: positions among the symbols. */
const symbolsKnownAs = releaseFact('symbols by name', (release) => {
  const positions = new Map<string, number[]>();
  for (const [at, symbol] of release.symbols.entries()) {
    const aliases = symbol.kind === 'function' ? [] : symbol.aliases;
    for (const key of [symbol.token, ...aliases, ...looseNamesOf(release, symbol)])
      append(positions, key, at);
  }
  return positions;
});

/** By loose name: the tokens of named types. */
const typesKnownAs = releaseFact('types by name', ({ types }) => {
  const tokens = new Map<string, string[]>();
  for (const type of types)
    if (!isAnonymous(type)) append(tokens, looseName(type.name), type.token);
  return tokens;
});

/** Whatever a typed name can mean is known by one of these, so nothing else needs a test. */
function keysOf(typed: string): string[] {
  const parts = typed.split('.').map(looseName);
  const last = parts.at(-1) ?? '';
  const tails = Array.from({ length: last.length + 1 }, (_, at) => last.slice(at));
  return [...new Set([typed, looseName(typed), parts[0] ?? '', ...tails])];
}

/** Tests whether `typed` is one of some loose names, after any tail of its package and module. */
function testOfNames(release: Release, typed: string) {
  const wanted = looseName(typed);
  const parts = typed.split('.').map(looseName);
  // A loose name has no dots, and so `Bucket.acl` would pass for `BucketAcl`.
  const keepsToDots = (name: string) => parts[0] === name || parts.at(-1)?.endsWith(name);
  return (module: string, names: string[]) => {
    const ends = names.filter((name) => wanted.endsWith(name) && keepsToDots(name));
    if (ends.length === 0) return false;
    const segments = ['com', 'pulumi', release.name, ...module.split('/'), ''];
    const qualifiers = segments.map((_, start) => looseName(segments.slice(start).join('')));
    // A Pulumi token calls the root module `index`.
    if (module === '') qualifiers.push(`${looseName(release.name)}index`);
    return qualifiers.some((qualifier) => ends.some((name) => qualifier + name === wanted));
  };
}

/** As in `gateways.gateway.networking.k8s.io` and `gateways.v1.gateway.networking.k8s.io`. */
function isKubectlName(symbol: ApiSymbol, names: string[], name: string, isPreferred: boolean) {
  const kind = kindOf(symbol);
  if (!kind) return false;
  const [first = '', ...rest] = name.split('.');
  const group = rest.join('.');
  const isInGroup =
    group === `${kind.version}.${kind.group}` || (isPreferred && group === kind.group);
  return isInGroup && names.includes(looseName(first));
}
