import type { Property } from './property.ts';
import type { ApiSymbol, Method } from './symbol.ts';

export const resultDescription = 'What the call returns.';

/** The outputs, or a row that stands for a result which is no inline object. */
export function resultsOf(owner: ApiSymbol | Method): Property[] {
  if (!('returns' in owner) || !owner.returns) return owner.outputs;
  return [{ name: 'result', type: owner.returns, required: true, description: resultDescription }];
}
