import type { Example } from '../../examples/example.ts';
import { dataWithNamespace, notesOn } from '../../examples/manifest.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import type { ProviderFunction } from '../../model/symbol.ts';
import type { TypeRef } from '../../model/types.ts';
import { declarationWriter } from '../shared/signatures.ts';
import { plainText } from '../shared/type-text.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling, Side } from '../spelling.ts';
import { configuration } from './example.ts';
import { requiredProviders } from './declaration.ts';
import { literal } from './expressions.ts';
import { assignments, block, quoted } from './syntax.ts';
import { blockKind, notation } from './types.ts';

export function hclSpelling(release: Release): Spelling {
  const spelling = wireSpelling(release, 'hcl', notation);
  return {
    ...spelling,
    propertyType: ({ type, block }, site) =>
      block ? [{ text: blockKind(type) }] : spelling.type(type, site),
    // That of a block would only say what its example and its table do.
    signature: (symbol) => (symbol.kind === 'function' ? signature(spelling, symbol) : undefined),
    example: (example) => configuration(release, example),
    install: () => requiredProviders(release),
  };
}

/** The `manifest` of a `kubernetes_manifest`, which has neither sets nor tuples of its own. */
export function hclManifestSpelling(release: Release): Spelling {
  return {
    ...wireSpelling(release, 'hcl', { ...notation, array: () => ['list(', ')'], tuple: undefined }),
    example: manifestResource,
  };
}

function manifestResource(example: Example): Snippet {
  const body = assignments([['manifest', literal(dataWithNamespace(example))]]);
  const lines = block(`resource "kubernetes_manifest" ${quoted(example.name)}`, body);
  return { syntax: 'hcl', code: [...notesOn(example, '#'), ...lines].join('\n') };
}

const declare = declarationWriter({ indent: '  ', trailingComma: false });

function signature(types: Pick<Spelling, 'type'>, owner: ProviderFunction): Snippet {
  const spell = (type: TypeRef, side: Side) => plainText(types.type(type, { owner, side }));
  const parameters = owner.inputs.map(
    ({ name, type, variadic }) => `${name} ${spell(type, 'input')}${variadic ? '...' : ''}`,
  );
  const result = owner.returns && ` ${spell(owner.returns, 'output')}`;
  return { syntax: 'hcl', code: declare(owner.token, parameters, result) };
}
