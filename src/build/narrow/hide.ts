import {
  allProperties,
  callsOf,
  isSymbol,
  leavesOf,
  propertiesOf,
  propertiesOfType,
  reachableTypes,
  typeRefsOf,
  typesOf,
} from '../../model/lookup.ts';
import { lazy } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import type { Release } from '../../model/release.ts';
import { type Described, listingsIn } from '../../model/sections.ts';
import { anyType, type TypeRef } from '../../model/types.ts';
import type { Covered } from '../../query/pattern.ts';
import { FieldRemover, pathsByOwner } from './fields.ts';
import { mentions, wordsIn } from './mentions.ts';

/** The release without what is covered, nor what only that led to. It uses up the one given. */
export function hide(release: Release, covered: Covered[]): Release {
  const wholes = new Set(covered.filter(({ path }) => path.length === 0).map((it) => it.owner));
  const wasUsed = usedTypes(release);
  // What nothing used before stays, as in a partial SDK.
  const unused = release.types.filter((type) => !wasUsed.has(type) && !wholes.has(type));
  const gone = new Set(
    [...wholes].map(({ kind, token }) =>
      kind === 'function'
        ? ''
        : `${kind === 'object' || kind === 'enum' ? 'named' : 'resource'} ${token}`,
    ),
  );
  const isGone = (ref: TypeRef) =>
    leavesOf(ref).every((leaf) => 'token' in leaf && gone.has(`${leaf.kind} ${leaf.token}`));
  for (const ref of [...typesOf(allProperties(release)), ...release.symbols.flatMap(typeRefsOf)])
    dropMembers(ref, isGone);
  // Types come first, so that a copy for one symbol lacks what its type lacks everywhere.
  const owners = [...release.types, ...release.symbols];
  const holders = owners.flatMap((owner) =>
    fieldsOf(owner).flatMap(({ path, type }) => (isGone(type) ? { owner, path } : [])),
  );
  const all = [...covered, ...holders];
  dropExamples(release, all);

  const remover = new FieldRemover(release);
  const pathsOf = new Map(pathsByOwner(all));
  for (const owner of owners) {
    const paths = wholes.has(owner) ? undefined : pathsOf.get(owner);
    if (paths && isSymbol(owner)) remover.fromSymbol(owner, paths);
    else if (paths && owner.kind === 'object') remover.fromType(owner, paths);
  }
  const symbols = release.symbols.filter((symbol) => !wholes.has(symbol));
  for (const call of symbols.flatMap(callsOf))
    if (call.returns && isGone(call.returns)) call.returns = anyType;
  const hasNoSettings = [...wholes].some(({ kind }) => kind === 'provider');
  const configuration = release.configuration.filter(({ type }) => !hasNoSettings && !isGone(type));
  const roots = unused.map(({ token }): TypeRef => ({ kind: 'named', token }));
  const rest = { ...release, symbols, configuration };
  const types = [...usedTypes(rest, roots)].sort((a, b) => compareNames(a.token, b.token));
  return { ...rest, types };
}

/** A union keeps its other members. One that has none left goes with its field. */
function dropMembers(ref: TypeRef, isGone: (ref: TypeRef) => boolean): void {
  if ('element' in ref) dropMembers(ref.element, isGone);
  if (ref.kind !== 'union' || isGone(ref)) return;
  ref.members = ref.members.filter((member) => !isGone(member));
  for (const member of ref.members) dropMembers(member, isGone);
  const { discriminator } = ref;
  if (discriminator)
    discriminator.mapping = discriminator.mapping.filter(
      ({ token }) => !isGone({ kind: 'named', token }),
    );
}

function usedTypes(release: Release, more: TypeRef[] = []) {
  const { configuration, symbols } = release;
  const roots = [...typesOf(configuration), ...symbols.flatMap(typeRefsOf), ...more];
  return reachableTypes(release, roots);
}

function fieldsOf(owner: Covered['owner']): { path: string[]; type: TypeRef }[] {
  if (!isSymbol(owner))
    return propertiesOfType(owner).map(({ name, type }) => ({ path: [name], type }));
  if (owner.kind === 'function')
    return propertiesOf(owner).map(({ name, type }) => ({ path: [name], type }));
  const own = propertiesOf({ ...owner, methods: [] }).map((it) => ({ ...it, path: [it.name] }));
  const ofMethods = owner.methods.flatMap(({ name, inputs, outputs }) =>
    [...inputs, ...outputs].map((it) => ({ ...it, path: [name, it.name] })),
  );
  return [...own, ...ofMethods];
}

/** An example goes whole, since one with a part cut out may no longer work. */
function dropExamples(release: Release, covered: Covered[]): void {
  const drop = (subject: Described, isOwn: (owner: Covered['owner']) => boolean) => {
    const namesHidden = (code: string) => {
      const words = wordsIn(code);
      return covered.some(
        ({ owner, path }) =>
          mentions(words, path) &&
          (mentions(words, [owner.name]) || (path.length > 0 && isOwn(owner))),
      );
    };
    const isClean = (listings: { code: string }[]) => !listings.some((it) => namesHidden(it.code));
    subject.spareSamples &&= subject.spareSamples.filter((sample) => isClean([sample]));
    subject.sections &&= subject.sections
      .filter((section) => section.role !== 'example' || isClean(listingsIn(section)))
      .map((it) => ({ ...it, body: it.body.filter((p) => typeof p === 'string' || isClean(p)) }));
  };
  drop(release, ({ kind }) => kind === 'provider');
  for (const symbol of release.symbols) {
    const types = lazy(() => reachableTypes(release, typeRefsOf(symbol)));
    for (const subject of new Set([symbol, ...callsOf(symbol)]))
      drop(subject, (owner) => (isSymbol(owner) ? owner === symbol : types().has(owner)));
  }
}
