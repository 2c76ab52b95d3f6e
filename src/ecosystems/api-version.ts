import { memoize } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import type { Release } from '../model/release.ts';
import { type ApiSymbol, isServed } from '../model/symbol.ts';
import { versionForm } from './defaults.ts';
import { ecosystemOf } from './index.ts';

/** A module as a service and its API version. The version is empty for a module that has none. */
export function splitModule(
  release: Release,
  module: string,
): { service: string; version: string } {
  const slash = module.lastIndexOf('/');
  const version = module.slice(slash + 1);
  const isVersioned = slash > 0 && ecosystemOf(release).isApiVersion(version);
  return isVersioned
    ? { service: module.slice(0, slash), version }
    : { service: module, version: '' };
}

/** Kubernetes' priority order: stable before beta before alpha, then newest first. */
export function compareApiVersions(left: string, right: string): number {
  const [a, b] = [rankOf(left), rankOf(right)];
  return a[0] - b[0] || b[1] - a[1] || b[2] - a[2] || compareNames(left, right);
}

function rankOf(version: string): [stability: number, major: number, minor: number] {
  if (version === '') return [0, 0, 0];
  const [, major, stage, minor] = versionForm.exec(version) ?? [];
  if (major === undefined) return [4, 0, 0];
  return [stage === undefined ? 1 : stage === 'alpha' ? 3 : 2, Number(major), Number(minor ?? 0)];
}

/** One resource or function in each API version that has it. */
export interface SymbolFamily {
  service: string;
  /** In priority order. */
  members: { version: string; symbol: ApiSymbol }[];
  /** The first that a cluster serves. */
  preferred: ApiSymbol;
}

export const familiesOf = memoize((release: Release): Map<ApiSymbol, SymbolFamily> => {
  const byName = new Map<string, SymbolFamily>();
  const families = new Map<ApiSymbol, SymbolFamily>();
  for (const symbol of release.symbols) {
    const { service, version } = splitModule(release, symbol.module);
    let key = familyKey(release, symbol);
    // Two tokens can come down to one module and name, and are then no versions of each other.
    if (byName.get(key)?.members.some((member) => member.version === version)) key = symbol.token;
    const family = byName.get(key) ?? { service, members: [], preferred: symbol };
    family.members.push({ version, symbol });
    byName.set(key, family);
    families.set(symbol, family);
  }
  for (const family of byName.values()) {
    family.members.sort((a, b) => compareApiVersions(a.version, b.version));
    const symbols = family.members.map((member) => member.symbol);
    family.preferred = symbols.find(isServed) ?? symbols[0] ?? family.preferred;
  }
  return families;
});

/** What a symbol has in common with its other API versions, in any release. */
export function familyKey(release: Release, { kind, module, name }: ApiSymbol): string {
  const group = kind === 'component' ? 'resource' : kind;
  return `${group} ${splitModule(release, module).service} ${name}`;
}

export function preferredByFamily(release: Release): Map<string, ApiSymbol> {
  const preferred = [...familiesOf(release).values()].map((family) => family.preferred);
  return new Map(preferred.map((symbol) => [familyKey(release, symbol), symbol]));
}
