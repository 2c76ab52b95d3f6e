import { familiesOf } from '../ecosystems/api-version.ts';
import { memoize } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';

/** What a name means. Of two matches, the one with the lower `distance` is closer to the letter. */
export interface Match<Found> {
  found: Found[];
  distance: number;
}

/**
 * The symbols that a person means by a token or a short name: `Bucket`, `s3.Bucket`, `aws.s3.Bucket`,
 * `get_nodes`, `v1beta1/Gateway`, `gtw`. A name without an API version means the preferred one.
 */
export function findSymbols(release: Release, name: string): ApiSymbol[] {
  return matchSymbols(release, name).found;
}

export function matchSymbols(release: Release, name: string): Match<ApiSymbol> {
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
    (symbol) => symbol.kind !== 'function' && symbol.aliases.includes(name),
  ]);
}

/** The members that pass the first test that any does. */
export function firstMatch<Member>(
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
export function isQualified(release: Release, module: string, names: string[], wanted: string) {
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
