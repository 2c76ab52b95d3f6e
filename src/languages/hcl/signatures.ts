import type { Release } from '../../model/release.ts';
import type { ApiSymbol, ProviderFunction, Resource } from '../../model/symbol.ts';
import type { TypeRef } from '../../model/types.ts';
import { declarationWriter } from '../shared/signatures.ts';
import type { Side, Snippet, Spelling } from '../spelling.ts';
import { localName } from './names.ts';
import { block, quoted } from './syntax.ts';

const declare = declarationWriter({ indent: '  ', trailingComma: false });

/** The block that declares a symbol, or how a function is called. */
export function signature(release: Release, types: Spelling, symbol: ApiSymbol): Snippet {
  const lines = symbol.kind === 'function' ? [call(types, symbol)] : declaration(release, symbol);
  return { syntax: 'hcl', code: lines.join('\n') };
}

function declaration(release: Release, { kind, name, inputs }: Resource): string[] {
  const provider = localName(release);
  const labels = `${quoted(name)} "name"`;
  const body = inputs.length > 0 ? ['# The inputs'] : [];
  const config = inputs.length > 0 ? block('config', body) : [];
  switch (kind) {
    case 'provider':
      return block(`provider ${quoted(provider)}`, body);
    case 'resource':
    case 'component':
      return block(`resource ${labels}`, body);
    case 'dataSource':
      return block(`data ${labels}`, body);
    case 'ephemeralResource':
      return block(`ephemeral ${labels}`, body);
    case 'action':
      return block(`action ${labels}`, config);
    case 'listResource':
      return block(`list ${labels}`, [`provider = ${provider}`, ...config]);
    case 'stateStore':
      return block(
        'terraform',
        block(`state_store ${quoted(name)}`, [
          ...block(`provider ${quoted(provider)}`, []),
          ...body,
        ]),
      );
  }
}

function call(types: Spelling, owner: ProviderFunction): string {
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
