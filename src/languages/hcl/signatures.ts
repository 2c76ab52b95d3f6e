import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol, ProviderFunction } from '../../model/symbol.ts';
import type { TypeRef } from '../../model/types.ts';
import { declarationWriter } from '../shared/signatures.ts';
import type { Side, Spelling } from '../spelling.ts';
import { declaration } from './declaration.ts';

const declare = declarationWriter({ indent: '  ', trailingComma: false });

/** The block that declares a symbol, or how a function is called. */
export function signature(
  release: Release,
  types: Pick<Spelling, 'type'>,
  symbol: ApiSymbol,
): Snippet {
  const body = symbol.inputs.length > 0 ? ['# The inputs'] : [];
  const lines =
    symbol.kind === 'function' ? [call(types, symbol)] : declaration(release, symbol, 'name', body);
  return { syntax: 'hcl', code: lines.join('\n') };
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
