import { gather, memoize } from './maps.ts';
import { type SkeletonReader, skeletonReaders } from './skeleton.ts';
import type { Property } from './property.ts';
import type { Member, Release } from './release.ts';
import type { ApiSymbol, Method, ProviderFunction, Resource } from './symbol.ts';
import type { NamedType, ObjectType, TypeRef } from './types.ts';
import { type Watch, watchOf } from './watch.ts';

interface Lists {
  types: NamedType;
  resources: Resource;
  functions: ProviderFunction;
}

type ListName = keyof Lists;

export type ReleaseIndex = { [List in ListName]: Pick<Map<string, Lists[List]>, 'get' | 'has'> };

/** A release's members by token. A page depends on each that it looks up. */
export const indexOf = memoize((release: Release): ReleaseIndex => {
  const watch = watchOf(release);
  if (watch) return watchedIndex(watch);
  const reader = skeletonReaders.get(release);
  if (reader) return skeletonIndex(reader);
  return {
    types: byToken(release.types),
    resources: byToken(release.symbols.filter(isResource)),
    functions: byToken(release.symbols.filter((symbol) => symbol.kind === 'function')),
  };
});

function byToken<Kind extends Member>(members: Kind[]): Map<string, Kind> {
  return new Map(members.map((member) => [member.token, member]));
}

/** A list's name is the kind of question that is noted. */
function watchedIndex(watch: Watch): ReleaseIndex {
  const index = indexOf(watch.unwatched);
  return indexFrom((list) => (token) => {
    watch.asked.note(list, token);
    return index[list].get(token);
  });
}

function skeletonIndex({ read }: SkeletonReader): ReleaseIndex {
  return indexFrom((list) => (token) => read(token).findLast((member) => isIn(list, member)));
}

function indexFrom(
  finderIn: <List extends ListName>(list: List) => (token: string) => Lists[List] | undefined,
): ReleaseIndex {
  const listed = <List extends ListName>(list: List) => {
    const get = finderIn(list);
    return { get, has: (token: string) => get(token) !== undefined };
  };
  return { types: listed('types'), resources: listed('resources'), functions: listed('functions') };
}

function listOf({ kind }: Pick<Member, 'kind'>): ListName {
  if (kind === 'function') return 'functions';
  return kind === 'object' || kind === 'enum' ? 'types' : 'resources';
}

function isIn<List extends ListName>(list: List, member: Member): member is Lists[List] {
  return listOf(member) === list;
}

export function isListName(name: string): name is ListName {
  return name === 'types' || name === 'resources' || name === 'functions';
}

/** Names a member in any release. A resource, a function and a type may share a token. */
export function idOf(member: Pick<Member, 'kind' | 'token'>): string {
  return `${listOf(member)} ${member.token}`;
}

export function memberWithId(release: Release, id: string): Member | undefined {
  const space = id.indexOf(' ');
  const list = id.slice(0, space);
  return isListName(list) ? indexOf(release)[list].get(id.slice(space + 1)) : undefined;
}

/** The object or enum that a type names, if it is no collection or union of such. */
export function definitionOf(release: Release, type: TypeRef): NamedType | undefined {
  return type.kind === 'named' ? indexOf(release).types.get(type.token) : undefined;
}

export function isSymbol(member: Member): member is ApiSymbol {
  return 'inputs' in member;
}

export function isResource(symbol: ApiSymbol): symbol is Resource {
  return symbol.kind !== 'function';
}

export function isAnonymous(type: NamedType): boolean {
  return type.kind === 'object' && type.anonymous === true;
}

/** The token in the source. A copy and its original are one type in code. */
export function declaredToken({ token, copyOf }: Pick<NamedType, 'token' | 'copyOf'>): string {
  return copyOf ?? token;
}

/** What a type expression holds once its lists, maps and unions are taken apart. */
export function leavesOf(type: TypeRef): TypeRef[] {
  if ('element' in type) return leavesOf(type.element);
  return type.kind === 'union' ? type.members.flatMap(leavesOf) : [type];
}

/** The type at each position of a tuple. Nothing for any other type. */
export function positionsOf(type: TypeRef): TypeRef[] | undefined {
  const element = type.kind === 'array' ? type.element : undefined;
  return element?.kind === 'union' && element.byPosition ? element.members : undefined;
}

/** The object and enum types that a type expression names, each once. */
export function namedTypesIn(release: Release, type: TypeRef): NamedType[] {
  if ('element' in type) return namedTypesIn(release, type.element);
  if (type.kind === 'union')
    return [...new Set(type.members.flatMap((member) => namedTypesIn(release, member)))];
  const named = definitionOf(release, type);
  return named ? [named] : [];
}

export function objectTypesIn(release: Release, type: TypeRef): ObjectType[] {
  return namedTypesIn(release, type).filter((named) => named.kind === 'object');
}

/** Every top-level property of a symbol, those of its methods included. */
export function propertiesOf(symbol: ApiSymbol): Property[] {
  const own = [...symbol.inputs, ...symbol.outputs];
  if (!isResource(symbol)) return own;
  return [
    ...own,
    ...(symbol.state ?? []),
    ...(symbol.listInputs ?? []),
    ...(symbol.identity ?? []),
    ...symbol.methods.flatMap((method) => [...method.inputs, ...method.outputs]),
  ];
}

/** An enum has none. */
export function propertiesOfType(type: NamedType | undefined): Property[] {
  return type?.kind === 'object' ? type.properties : [];
}

/** Every property that a release declares, at any depth. */
export function allProperties(release: Pick<Release, 'configuration' | 'symbols' | 'types'>) {
  const { configuration, symbols, types } = release;
  return configuration.concat(gather(symbols, propertiesOf), gather(types, propertiesOfType));
}

/** The leaves of one kind in all of a release's type expressions. */
export function leavesOfKind<Kind extends TypeRef['kind']>(release: Release, kind: Kind) {
  const results = release.symbols.flatMap(callsOf).flatMap((call) => call.returns ?? []);
  const isWanted = (leaf: TypeRef): leaf is Extract<TypeRef, { kind: Kind }> => leaf.kind === kind;
  return gather(typesOf(allProperties(release)).concat(results), leavesOf).filter(isWanted);
}

/** A resource's methods, or the function itself. */
export function callsOf(symbol: ApiSymbol): Method[] {
  return isResource(symbol) ? symbol.methods : [symbol];
}

export function typesOf(properties: Property[] = []): TypeRef[] {
  return properties.map(({ type }) => type);
}

/** Every type expression that a symbol mentions itself, results included. */
export function typeRefsOf(symbol: ApiSymbol): TypeRef[] {
  return [...typesOf(propertiesOf(symbol)), ...callsOf(symbol).flatMap((it) => it.returns ?? [])];
}

/** The named types that the roots lead to, nearest first. Cycles are followed once. */
export function reachableTypes(release: Release, roots: TypeRef[]): Set<NamedType> {
  const reached = new Set(gather(roots, (root) => namedTypesIn(release, root)));
  for (const type of reached) {
    for (const property of propertiesOfType(type)) {
      for (const next of namedTypesIn(release, property.type)) reached.add(next);
    }
  }
  return reached;
}

/** Whether a type is a union, or a collection of one. */
export function holdsUnion(type: TypeRef): boolean {
  return 'element' in type ? holdsUnion(type.element) : type.kind === 'union';
}
