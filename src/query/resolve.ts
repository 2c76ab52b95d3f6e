// What does a name mean? `explain`, `example`, MCP, guides and the configuration all ask here.
import { looseName } from '../model/names.ts';
import { InputError } from '../model/problem.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, Method } from '../model/symbol.ts';
import { findOwners, type Owner } from './find-owners.ts';
import { keyIn, takesLabel } from './name-parts.ts';
import { nearestPaths, nearestSymbols } from './nearest.ts';
import { firstStepsOf, followTyped, type PathStep } from './property-path.ts';

/** A symbol, a named type, or something that a path leads to from one. */
export interface Meaning {
  owner: Owner;
  method?: Method;
  steps: PathStep[];
  /** What a path can go on to from here. */
  next: PathStep[];
}

/** A release to look in. */
interface Scope {
  provider: string;
  release: Release;
}

interface Candidate<In> {
  scope: In;
  meaning: Meaning;
  /** The rest of a path that could not be followed to its end. */
  rest: string[];
  distance: number;
}

/** Why a name has no one meaning, and the names to ask for instead. */
export interface Unresolved {
  fault: string;
  advice: string;
  names: string[];
  /** Only a field is wrong. */
  isOwnerKnown?: true;
}

const mostSuggestions = 8;
const mostMeanings = 40;

/** The name that has this meaning and no other. */
export function fullNameOf({ owner, method, steps }: Omit<Meaning, 'next'>): string {
  const path = steps.map(({ property }) => property.name);
  return [owner.token, ...(method ? [method.name] : []), ...path].join('.');
}

/** All that a name means: whole paths only, and of those the closest to the letter. */
export function meaningsOf<In extends Scope>(scopes: In[], name: string) {
  const whole = candidatesFor(scopes, name).filter(({ rest }) => rest.length === 0);
  const least = Math.min(...whole.map(({ distance }) => distance));
  return whole.filter(({ distance }) => distance === least);
}

export function resolveName<In extends Scope>(
  scopes: In[],
  name: string,
): { scope: In; meaning: Meaning } | Unresolved {
  const found = meaningsOf(scopes, name);
  const [first] = found;
  if (!first) return whyUnknown(scopes, name);
  const areDistinct = new Set(found.map((it) => fullNameOf(it.meaning))).size === found.length;
  const names = new Set(
    found.map((it) => (areDistinct ? '' : `${it.scope.provider}/`) + fullNameOf(it.meaning)),
  );
  if (names.size === 1) return first;
  return {
    fault: `"${name}" has ${names.size} meanings.`,
    advice: 'Give one in full:',
    names: [...names].slice(0, mostMeanings),
  };
}

/** For a name that must be a resource or function, or a field of one. Any other is bad input. */
export function resolveSymbol<In extends Scope>(
  scopes: In[],
  name: string,
): { scope: In; symbol: ApiSymbol; steps: PathStep[] } {
  const found = resolveName(scopes, name);
  if ('fault' in found) {
    const { fault, advice, names } = found;
    const hint = names.length > 0 ? `${advice} ${names.join(', ')}` : undefined;
    throw new InputError({ message: fault, hint });
  }
  return { scope: found.scope, symbol: requireSymbol(found.meaning), steps: found.meaning.steps };
}

/** The resource or function that is meant, or whose field is. Nothing for a type or a method. */
export function symbolOf({ owner, method }: Meaning): ApiSymbol | undefined {
  return 'inputs' in owner && !method ? owner : undefined;
}

export function requireSymbol(meaning: Meaning): ApiSymbol {
  const symbol = symbolOf(meaning);
  if (symbol) return symbol;
  throw new InputError({
    message: `${fullNameOf(meaning)} is no resource or function, nor a field of one.`,
    hint: 'Name the resource or function that uses it.',
  });
}

/** `provider/` in front of a name tells providers apart that have the same tokens. */
function candidatesFor<In extends Scope>(scopes: In[], name: string): Candidate<In>[] {
  return scopes.flatMap((scope) => {
    const { provider, release } = scope;
    const owners = findOwners(release, name);
    if (owners.length === 0 && name.startsWith(`${provider}/`))
      owners.push(...findOwners(release, name.slice(provider.length + 1)));
    return owners.map(({ owner, path, distance }) => {
      const { rest, ...below } = follow(release, owner, path);
      return { scope, meaning: { owner, ...below }, rest, distance };
    });
  });
}

function follow(release: Release, owner: Owner, path: string[]) {
  const first = firstStepsOf(release, owner);
  const own = followTyped(release, first, path);
  const [name, ...below] = path;
  if (name === undefined || !('inputs' in owner)) return own;
  const methods = owner.kind === 'function' || own.steps.length > 0 ? [] : owner.methods;
  const method = methods.find((each) => looseName(each.name) === looseName(name));
  if (method) return { method, ...followTyped(release, firstStepsOf(release, method), below) };

  // A label may be any word, so one that names a block, or has no field after it, is no label.
  const isInBlock = own.steps.length > 1 || (own.steps.length === 1 && own.next.length > 0);
  if (own.rest.length === 0 || isInBlock || !takesLabel(owner.name)) return own;
  // With `for_each`, a key follows the label.
  const fields = keyIn(below[0] ?? '') === undefined ? below : below.slice(1);
  const labelled = followTyped(release, first, fields);
  return labelled.steps.length > 0 ? labelled : own;
}

function whyUnknown(scopes: Scope[], name: string): Unresolved {
  const advice = 'The nearest are:';
  const [furthest] = candidatesFor(scopes, name).sort(
    (a, b) => a.rest.length - b.rest.length || a.distance - b.distance,
  );
  if (!furthest) {
    const releases = scopes.map(({ release }) => release);
    const names = nearestSymbols(releases, name)
      .slice(0, mostSuggestions)
      .map(({ token }) => token);
    return { fault: `Nothing is named "${name}".`, advice, names };
  }
  const { scope, meaning } = furthest;
  const [part = ''] = furthest.rest;
  const typed = keyIn(part) ?? part;
  const names = nearestPaths(scope.release, meaning.next, typed)
    .slice(0, mostSuggestions)
    .map((path) => fullNameOf({ ...meaning, steps: [...meaning.steps, ...path] }));
  const fault = `${fullNameOf(meaning)} has no field "${typed}".`;
  return { fault, advice, names, isOwnerKnown: true };
}
