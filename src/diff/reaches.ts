import { isResource, namedTypesIn } from '../model/lookup.ts';
import { append, ensure, lazy } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType, TypeRef } from '../model/types.ts';
import type { Change } from './change.ts';

type Reaches = NonNullable<Change['reaches']>;

interface Use {
  user: ApiSymbol | NamedType;
  /** Absent for a function's result. */
  step?: string;
}

/** Finds the symbols that lead to a type. Each search walks up from it, past each user once. */
export function reachFinder(release: Release): (token: string) => Reaches {
  const uses = lazy(() => usesIn(release));
  const found = new Map<string, Reaches>();
  return (token) => ensure(found, token, () => search(uses(), token));
}

function search(uses: Map<string, Use[]>, token: string): Reaches {
  const paths = new Map<string, string | null>([[token, null]]);
  const symbols = new Map<ApiSymbol, string | null>();
  for (const [used, rest] of paths) {
    for (const { user, step } of uses.get(used) ?? []) {
      const path = step === undefined ? rest : rest === null ? step : `${step}.${rest}`;
      if ('inputs' in user) {
        if (!symbols.has(user)) symbols.set(user, path);
      } else if (!paths.has(user.token)) {
        paths.set(user.token, path);
      }
    }
  }
  return [...symbols]
    .map(([{ token: symbol, kind }, path]) => ({ symbol, kind, path }))
    .sort((a, b) => compareNames(a.symbol, b.symbol) || compareNames(a.kind, b.kind));
}

function usesIn(release: Release): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  const note = (type: TypeRef | undefined, use: Use) => {
    for (const { token } of type ? namedTypesIn(release, type) : []) append(uses, token, use);
  };
  const noteAll = (user: Use['user'], ...lists: (Property[] | undefined)[]) => {
    for (const list of lists)
      for (const { name, type } of list ?? []) note(type, { user, step: name });
  };
  for (const user of release.symbols) {
    noteAll(user, user.inputs, user.outputs);
    if (!isResource(user)) {
      note(user.returns, { user });
      continue;
    }
    noteAll(user, user.state, user.listInputs, user.identity);
    for (const { name: method, inputs, outputs, returns } of user.methods) {
      for (const { name, type } of [...inputs, ...outputs]) {
        note(type, { user, step: `${method}.${name}` });
      }
      note(returns, { user, step: method });
    }
  }
  for (const user of release.types) if (user.kind === 'object') noteAll(user, user.properties);
  return uses;
}
