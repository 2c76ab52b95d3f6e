import { familiesOf } from '../model/api-version.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';

/**
 * The symbols that a person means by a token or a short name: `Bucket`, `s3.Bucket`, `aws.s3.Bucket`,
 * `get_nodes`, `v1beta1/Gateway`. A name without an API version means the preferred one.
 */
export function findSymbols(release: Release, name: string): ApiSymbol[] {
  const wanted = looseName(name);
  const families = familiesOf(release);
  const isPreferred = (symbol: ApiSymbol) => families.get(symbol)?.preferred === symbol;
  const isQualified = (symbol: ApiSymbol, module: string) =>
    qualifiers(release, module).some((qualifier) => looseName(qualifier + symbol.name) === wanted);

  const tests: ((symbol: ApiSymbol) => boolean)[] = [
    (symbol) => symbol.token === name,
    (symbol) => symbol.name === name && isPreferred(symbol),
    (symbol) => isPreferred(symbol) && isQualified(symbol, families.get(symbol)?.service ?? ''),
    (symbol) => isQualified(symbol, symbol.module),
  ];
  for (const test of tests) {
    const found = release.symbols.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}

/** Each tail of the provider's name and the module's segments, the empty one included. */
function qualifiers(release: Release, module: string): string[] {
  const segments = [release.name, ...module.split('/'), ''];
  return segments.map((_, start) => segments.slice(start).join(''));
}
