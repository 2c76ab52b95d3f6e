import type { Property } from './property.ts';
import type { Release } from './release.ts';
import type { ApiSymbol, Method } from './symbol.ts';
import { traitsOf } from './traits.ts';

const id: Property = {
  name: 'id',
  type: { kind: 'primitive', name: 'string' },
  required: true,
  description: 'The identifier that the provider gives this resource.',
};

const urn: Property = {
  name: 'urn',
  type: { kind: 'primitive', name: 'string' },
  required: true,
  description: 'The name by which Pulumi tracks this resource in a stack.',
};

/** The outputs that every Pulumi resource has although no schema lists them. */
export function implicitOutputs(release: Release, symbol: ApiSymbol): Property[] {
  if (!traitsOf(release).hasImplicitOutputs || symbol.kind === 'function') return [];
  const implied = symbol.kind === 'component' ? [urn] : [id, urn];
  return implied.filter(({ name }) => !symbol.outputs.some((output) => output.name === name));
}

export function isImplicitOutput(property: Property): boolean {
  return property === id || property === urn;
}

export const resultDescription = 'What the call returns.';

/** The outputs, or a row that stands for a result which is no inline object. */
export function resultsOf(owner: ApiSymbol | Method): Property[] {
  if (!('returns' in owner) || !owner.returns) return owner.outputs;
  return [{ name: 'result', type: owner.returns, required: true, description: resultDescription }];
}
