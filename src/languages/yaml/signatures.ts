import type { Release } from '../../model/release.ts';
import type { ApiSymbol, ProviderFunction, Resource } from '../../model/symbol.ts';
import type { Signatures } from '../shared/signatures.ts';
import { scalar, shortToken } from './names.ts';

export function signatures(release: Release): Signatures {
  const token = (symbol: ApiSymbol) => scalar(shortToken(release, symbol));

  const construction = (resource: Resource) => [
    `type: ${token(resource)}`,
    'properties: # The inputs',
    'options: # Resource options',
  ];

  const invocation = (entry: ProviderFunction) => [
    'fn::invoke:',
    `  function: ${token(entry)}`,
    ...(entry.inputs.length > 0 ? ['  arguments: # The arguments'] : []),
    '  options: # Invoke options',
  ];

  const lookup = (resource: Resource) => [
    `type: ${token(resource)}`,
    'get:',
    '  id: # The ID of the existing resource',
    ...(resource.state?.length ? ['  state: # Filters'] : []),
  ];

  const snippet = (lines: string[]) => ({ syntax: 'yaml', code: lines.join('\n') });
  return {
    signature: (symbol) =>
      snippet(symbol.kind === 'function' ? invocation(symbol) : construction(symbol)),
    lookupSignature: (resource) => snippet(lookup(resource)),
    methodSignature: () => snippet(['# Pulumi YAML cannot call resource methods.']),
  };
}
