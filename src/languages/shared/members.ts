import { isProviderToken } from '../../model/pulumi.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ExternalRef } from '../../model/types.ts';
import type { PropertySite } from '../spelling.ts';
import { pascalCase } from './identifiers.ts';

/** The capitalised name that most names of a symbol are built on. */
export function baseName(symbol: ApiSymbol): string {
  return symbol.kind === 'provider' ? 'Provider' : pascalCase(symbol.name);
}

/** Whether a property belongs to a resource, component or provider itself. */
export function isResourceSite({ owner }: PropertySite): boolean {
  return owner !== 'configuration' && 'methods' in owner;
}

export interface ExternalMember {
  provider: string;
  module: string;
  name: string;
}

/**
 * Takes apart a token whose schema is not at hand. Bridged providers repeat the member's name at
 * the end of the module (`s3/bucket:Bucket`), and their SDKs drop it.
 */
export function externalMember({ provider, token }: ExternalRef): ExternalMember {
  if (isProviderToken(token)) return { provider, module: '', name: 'Provider' };
  const [, path = '', name = token] = token.split(':');
  const segments = path.split('/');
  if (segments.length > 1 && segments.at(-1)?.toLowerCase() === name.toLowerCase()) segments.pop();
  const module = segments.join('/');
  return { provider, module: module === 'index' ? '' : module, name: pascalCase(name) };
}
