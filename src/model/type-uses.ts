import {
  callsOf,
  isResource,
  namedTypesIn,
  reachableTypes,
  typeRefsOf,
  typesOf,
} from './lookup.ts';
import { append, gather } from './maps.ts';
import { readAll } from './skeleton.ts';
import type { Property } from './property.ts';
import { releaseFact } from './questions.ts';
import type { Release } from './release.ts';
import type { ApiSymbol, Method } from './symbol.ts';
import type { NamedType, ObjectType, TypeRef } from './types.ts';

/** A direct mention of a type. Without `property`, the type is the result of a call. */
export interface TypeUse {
  user: ApiSymbol | ObjectType | 'configuration';
  property?: Property;
  /** Set when a resource's method mentions it. */
  method?: Method;
}

/** For each type, the only symbol that leads to it, or `shared`. Unused types are absent. */
export function findTypeOwners(release: Release): Map<NamedType, ApiSymbol | 'shared'> {
  const owners = new Map<NamedType, ApiSymbol | 'shared'>();
  for (const symbol of release.symbols) {
    const pending = gather(typeRefsOf(symbol), (ref) => namedTypesIn(release, ref));
    // A type changes hands at most twice, which keeps the walk linear in the graph.
    for (let type = pending.pop(); type; type = pending.pop()) {
      const owner = owners.get(type);
      if (owner === symbol || owner === 'shared') continue;
      owners.set(type, owner ? 'shared' : symbol);
      if (type.kind !== 'object') continue;
      for (const property of type.properties) pending.push(...namedTypesIn(release, property.type));
    }
  }
  return owners;
}

export function findTypeUses(release: Release): Map<NamedType, TypeUse[]> {
  readAll(release);
  const uses = new Map<NamedType, TypeUse[]>();
  const record = (ref: TypeRef | undefined, use: TypeUse) => {
    for (const type of ref ? namedTypesIn(release, ref) : []) append(uses, type, use);
  };
  const recordAll = (use: TypeUse, ...lists: (Property[] | undefined)[]) => {
    for (const list of lists)
      for (const property of list ?? [])
        for (const type of namedTypesIn(release, property.type))
          append(uses, type, { property, ...use });
  };

  recordAll({ user: 'configuration' }, release.configuration);
  for (const user of release.symbols) {
    recordAll({ user }, user.inputs, user.outputs);
    if (!isResource(user)) record(user.returns, { user });
    else recordAll({ user }, user.state, user.listInputs, user.identity);
    for (const method of isResource(user) ? user.methods : []) {
      recordAll({ user, method }, method.inputs, method.outputs);
      record(method.returns, { user, method });
    }
  }
  for (const user of release.types)
    if (user.kind === 'object') recordAll({ user }, user.properties);
  return uses;
}

/** The sides on which programs meet a type, the one to spell it for first. */
export function sidesOf(release: Release, type: NamedType): SideList {
  return outputSides(release, type.token) ?? ['input'];
}

export type SideList = ['input' | 'output', ...'output'[]];

const outputSides = releaseFact('type sides', (release) => {
  const { input, output } = findTypeSides(release);
  const [both, only]: [SideList, SideList] = [['input', 'output'], ['output']];
  return new Map([...output].map((type) => [type.token, input.has(type) ? both : only]));
});

/** The types that a program writes, and those that it reads. A type can be in both. */
export function findTypeSides(release: Release): Record<'input' | 'output', Set<NamedType>> {
  const calls = release.symbols.flatMap(callsOf);
  const callables = [...release.symbols.filter(isResource), ...calls];
  const declaredFor = (side: 'input' | 'output') =>
    release.types
      .filter((type) => type.kind === 'object' && type.sides?.includes(side))
      .map(({ token }): TypeRef => ({ kind: 'named', token }));
  return {
    input: reachableTypes(release, [
      ...declaredFor('input'),
      ...typesOf(release.configuration),
      ...gather(callables, (callable) => typesOf(callable.inputs)),
    ]),
    output: reachableTypes(release, [
      ...declaredFor('output'),
      ...gather(callables, (callable) => typesOf(callable.outputs)),
      ...calls.flatMap(({ returns }) => returns ?? []),
    ]),
  };
}
