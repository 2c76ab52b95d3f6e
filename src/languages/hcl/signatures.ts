import type { Snippet } from '../../model/language.ts';
import type { ApiSymbol, ProviderFunction } from '../../model/symbol.ts';
import type { TypeRef } from '../../model/types.ts';
import { declarationWriter } from '../shared/signatures.ts';
import type { Side, Spelling } from '../spelling.ts';

const declare = declarationWriter({ indent: '  ', trailingComma: false });

/** How a function is called. That of a block would only say what its example and its table do. */
export function signature(types: Pick<Spelling, 'type'>, symbol: ApiSymbol): Snippet | undefined {
  return symbol.kind === 'function' ? { syntax: 'hcl', code: call(types, symbol) } : undefined;
}

function call(types: Pick<Spelling, 'type'>, owner: ProviderFunction): string {
  const spell = (type: TypeRef, side: Side) =>
    types
      .type(type, { owner, side })
      .map((piece) => piece.text)
      .join('');
  const parameters = owner.inputs.map(
    ({ name, type, variadic }) => `${name} ${spell(type, 'input')}${variadic ? '...' : ''}`,
  );
  return declare(owner.token, parameters, owner.returns && ` ${spell(owner.returns, 'output')}`);
}
