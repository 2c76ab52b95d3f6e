import { unescape } from 'node:querystring';
import { providerToken } from '../../../model/pulumi.ts';
import type { PrimitiveName, TypeRef } from '../../../model/types.ts';
import type { Scope } from './tokens.ts';

const builtIns = new Map<string, PrimitiveName>([
  ['pulumi.json#/Any', 'any'],
  ['pulumi.json#/Json', 'json'],
  ['pulumi.json#/Asset', 'asset'],
  ['pulumi.json#/Archive', 'archive'],
]);

const externalSchema = /^(?:https?:\/\/[^/]+)?\/?([^/]+)\/v?([^/]+)\/schema\.json$/;

interface Reference {
  /** Absent when the reference has no path before its `#`. */
  owner?: { provider: string; version: string };
  target: 'type' | 'resource';
  token: string;
}

/** What a `$ref` points at; nothing when it is malformed or dangles. */
export function resolveReference(ref: string, scope: Scope): TypeRef | undefined {
  const builtIn = builtIns.get(ref);
  if (builtIn) return { kind: 'primitive', name: builtIn };
  const reference = parseReference(ref, scope);
  if (!reference) return undefined;
  const { owner, target, token } = reference;
  const local = findLocal(reference, scope);
  if (!owner) return local;
  if (owner.provider === scope.name) {
    if (owner.version === scope.version) return local;
    // A checked-in schema has no version to compare, so there a definition is proof enough.
    if (scope.version === undefined && local) return local;
  }
  return { kind: 'external', ...owner, target, token };
}

/** The token that a `$ref` names, whether or not it is defined. */
export function tokenIn(ref: string, scope: Scope): string {
  return parseReference(ref, scope)?.token ?? ref;
}

function findLocal({ target, token }: Reference, scope: Scope): TypeRef | undefined {
  if (target === 'type') return scope.types.has(token) ? { kind: 'named', token } : undefined;
  const isDefined = scope.resources.has(token) || token === providerToken(scope.name);
  return isDefined ? { kind: 'resource', token } : undefined;
}

function parseReference(ref: string, scope: Scope): Reference | undefined {
  const [, path, section, encoded] =
    /^([^#]*)#\/?(types|resources|provider)(?:\/(.+))?$/.exec(ref) ?? [];
  const [, provider, version] = externalSchema.exec(path ?? '') ?? [];
  const owner = provider && version ? { provider, version: unescape(version) } : undefined;
  if (path && !owner) return undefined;
  if (section === 'provider' && encoded === undefined) {
    return { owner, target: 'resource', token: providerToken(provider ?? scope.name) };
  }
  if (section === 'provider' || encoded === undefined) return undefined;
  // Unlike decodeURIComponent, `unescape` leaves a stray `%` as it is.
  return { owner, target: section === 'types' ? 'type' : 'resource', token: unescape(encoded) };
}
