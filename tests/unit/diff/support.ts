import type { Change } from '../../../src/diff/change.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import type { Constraints } from '../../../src/model/constraints.ts';
import type { KubernetesKind } from '../../../src/model/kubernetes.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { ApiSymbol, ProviderFunction, Resource } from '../../../src/model/symbol.ts';
import type { EnumMember, NamedType, PrimitiveName, TypeRef } from '../../../src/model/types.ts';

export const primitive = (name: PrimitiveName): TypeRef => ({ kind: 'primitive', name });
export const string = primitive('string');
export const named = (name: string): TypeRef => ({ kind: 'named', token: `demo:index:${name}` });
export const list = (element: TypeRef): TypeRef => ({ kind: 'array', element });
export const union = (...members: TypeRef[]): TypeRef => ({ kind: 'union', members });
export const limited = (constraints: Constraints) => ({ type: { ...string, constraints } });

const identify = (name: string) => ({ token: `demo:index:${name}`, name, module: '' });

export function property(name: string, facts: Partial<Property> = {}): Property {
  return { name, type: string, required: false, ...facts };
}

export function resource(name: string, parts: Partial<Resource> = {}): Resource {
  const empty = { inputs: [], outputs: [], methods: [], aliases: [] };
  return { kind: 'resource', ...identify(name), ...empty, ...parts };
}

export function call(name: string, parts: Partial<ProviderFunction> = {}): ProviderFunction {
  return { kind: 'function', ...identify(name), inputs: [], outputs: [], ...parts };
}

export function kind(
  version: string,
  facts: Partial<KubernetesKind> = {},
  inputs: Property[] = [],
) {
  const module = `demo.dev/${version}`;
  const kubernetes = { group: 'demo.dev', version, ...facts };
  return resource('Box', { token: `${module}/Box`, module, kubernetes, inputs });
}

export function object(name: string, ...properties: Property[]): NamedType {
  return { kind: 'object', ...identify(name), properties };
}

export function anonymous(name: string, ...properties: Property[]): NamedType {
  return { kind: 'object', ...identify(name), anonymous: true, properties };
}

export function enumeration(name: string, ...members: EnumMember[]): NamedType {
  return { kind: 'enum', ...identify(name), base: 'string', members };
}

export function release(members: (ApiSymbol | NamedType)[], parts: Partial<Release> = {}): Release {
  return {
    name: 'demo',
    ecosystem: 'pulumi',
    format: 'pulumi-schema',
    configuration: [],
    symbols: members.filter((member) => 'inputs' in member),
    types: members.filter((member): member is NamedType => !('inputs' in member)),
    ...parts,
  };
}

export const crd: Partial<Release> = { ecosystem: 'kubernetes', format: 'crd' };
export const terraform: Partial<Release> = { ecosystem: 'terraform', format: 'terraform' };

export function line({ severity, kind, subject, path }: Change): string {
  return `${severity} ${kind} ${[subject.name, path].filter(Boolean).join('.')}`;
}

export function lines(before: Release, after: Release): string[] {
  return diffReleases(before, after).map(line);
}
