import type { Property } from './property.ts';
import type { ApiSymbol } from './symbol.ts';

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

/** The outputs that every resource has although no schema lists them. */
export function implicitOutputs(symbol: ApiSymbol): Property[] {
  if (symbol.kind === 'function') return [];
  const implied = symbol.kind === 'component' ? [urn] : [id, urn];
  return implied.filter(({ name }) => !symbol.outputs.some((output) => output.name === name));
}
