import { declaredToken, idOf, isResource } from '../../model/lookup.ts';
import { ensure } from '../../model/maps.ts';
import { releaseFact } from '../../model/questions.ts';
import type { Member } from '../../model/release.ts';
import type { ProviderFunction, Resource } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { hasResult } from '../shared/signatures.ts';
import { exported } from './exported.ts';
import { packagePath } from './packages.ts';

/**
 * A Go package has one namespace for everything in it. Resources choose their names first, then
 * types, then functions, and each gives way to those before it. These are the names of the members
 * that gave way, by their ids.
 */
export const settledName = releaseFact('Go name', (release) => {
  const names = new Map<string, string>();
  const packages = new Map<string, Set<string>>();
  function settle<Kind extends Member>(
    members: Kind[],
    choose: (member: Kind, taken: Set<string>) => string,
  ) {
    for (const member of members.toSorted(inGeneratorOrder)) {
      const taken = ensure(packages, packagePath(release, member.module), () => new Set());
      const name = choose(member, taken);
      if (name !== exported(member.name)) names.set(idOf(member), name);
    }
  }

  const resources = release.symbols.filter(isResource);
  const resourceTokens = new Set(resources.map((resource) => resource.token.toLowerCase()));
  settle(resources, nameResource);
  const typeNames = new Map<string, string>();
  settle(release.types, (type, taken) =>
    ensure(typeNames, declaredToken(type), () => nameType(type, taken, resourceTokens)),
  );
  settle(
    release.symbols.filter((symbol) => symbol.kind === 'function'),
    nameFunction,
  );
  return names;
});

function inGeneratorOrder(left: Member, right: Member): number {
  const providerFirst = Number(right.kind === 'provider') - Number(left.kind === 'provider');
  return providerFirst || (declaredToken(left) < declaredToken(right) ? -1 : 1);
}

/** Takes the first candidate whose declarations are all free, or failing that the last. */
function claim(
  taken: Set<string>,
  candidates: string[],
  declarationsOf: (name: string) => string[],
): string {
  const name = candidates.reduce((best, next) =>
    declarationsOf(best).some((declaration) => taken.has(declaration)) ? next : best,
  );
  for (const declaration of declarationsOf(name)) taken.add(declaration);
  return name;
}

function nameResource(resource: Resource, taken: Set<string>): string {
  const base = resource.kind === 'provider' ? 'Provider' : exported(resource.name);
  const chosen = claim(taken, [base, `${base}Resource`, `${base}Res`], (name) => [
    ...[name, `${name}Input`, `${name}Output`, `${name}Args`, `New${name}`],
    ...(resource.kind === 'provider' ? [] : [`${name}Array`, `${name}Map`]),
    ...(resource.kind === 'resource' ? [`${name}State`, `Get${name}`] : []),
  ]);
  for (const method of resource.methods) {
    taken.add(`${base}${exported(method.name)}Args`);
    if (hasResult(method)) taken.add(`${base}${exported(method.name)}Result`);
  }
  return chosen;
}

function nameType(type: NamedType, taken: Set<string>, resourceTokens: Set<string>): string {
  const sharesToken =
    type.kind === 'object' && resourceTokens.has(declaredToken(type).toLowerCase());
  const base = exported(type.name) + (sharesToken ? 'Type' : '');
  const suffixes = type.kind === 'enum' ? ['', 'Enum'] : ['', 'Type', 'Typ'];
  const candidates = suffixes.map((suffix) => base + suffix);
  return claim(taken, candidates, (name) => [name, `${name}Input`, `${name}Output`]);
}

function nameFunction(entry: ProviderFunction, taken: Set<string>): string {
  const base = exported(entry.name);
  const reworded = base.replace(/^Get/, 'Lookup').replace(/^New/, 'Create');
  return claim(taken, [base, reworded], (name) => [name, `${name}Args`, `${name}Result`]);
}
