import { indexOf, isSymbol } from '../model/lookup.ts';
import { ensure, memoize } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { findTypeUses, type TypeUse } from '../model/type-uses.ts';
import type { NamedType } from '../model/types.ts';
import type { Change } from './change.ts';

type Reaches = NonNullable<Change['reaches']>;

const usesIn = memoize(findTypeUses);

/** Finds the symbols that lead to a type. Each search walks up from it, past each user once. */
export function reachFinder(release: Release): (token: string) => Reaches {
  const found = new Map<string, Reaches>();
  return (token) =>
    ensure(found, token, () => search(usesIn(release), indexOf(release).types.get(token)));
}

function search(uses: Map<NamedType, TypeUse[]>, type: NamedType | undefined): Reaches {
  const paths = new Map<NamedType, string | null>(type && [[type, null]]);
  const symbols = new Map<ApiSymbol, string | null>();
  for (const [used, rest] of paths) {
    for (const { user, method, property } of uses.get(used) ?? []) {
      if (user === 'configuration') continue;
      const steps = [method?.name, property?.name, rest].flatMap((step) => step ?? []);
      ensure<object, string | null>(isSymbol(user) ? symbols : paths, user, () =>
        steps.length > 0 ? steps.join('.') : null,
      );
    }
  }
  return [...symbols]
    .map(([{ token: symbol, kind }, path]) => ({ symbol, kind, path }))
    .sort((a, b) => compareNames(a.symbol, b.symbol) || compareNames(a.kind, b.kind));
}
