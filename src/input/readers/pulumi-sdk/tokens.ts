import { isProviderToken, providerToken } from '../../../model/pulumi.ts';
import { lowerFirst } from '../../../model/text.ts';
import type { ExternalRef } from '../../../model/types.ts';

export interface Identity {
  token: string;
  name: string;
  module: string;
}

/** A resource's or function's token, and the SDK folder it was found in: `s3`, or empty for the root. */
export interface TokenSighting {
  token: string;
  folder?: string;
}

/** How one package writes its tokens, learnt from those of its resources and functions. */
export interface TokenScheme {
  /** Tokens repeat the member's name after the module, as the Terraform bridge's do. */
  bridged: boolean;
  identify(token: string): Identity;
  /** SDKs do not record the token of a type. `name` is its class name, without `Args` or the like. */
  guessType(folder: string, name: string): Identity;
}

export function tokenScheme(packageName: string, sightings: TokenSighting[]): TokenScheme {
  const own = sightings.filter(({ token }) => !isProviderToken(token));
  const bridged = own.filter(({ token }) => repeatsName(token)).length * 2 > own.length;

  function identify(token: string): Identity {
    const [, middle = '', name = token] = token.split(':');
    if (isProviderToken(token)) return { token, name: 'Provider', module: '' };
    const module = bridged ? middle.slice(0, Math.max(middle.lastIndexOf('/'), 0)) : middle;
    return { token, name, module: module === 'index' ? '' : module };
  }

  // Folders are lower-cased or renamed modules.
  const modules = new Map<string, string>();
  for (const { token, folder } of own) {
    if (folder && !modules.has(folder)) modules.set(folder, identify(token).module);
  }
  const prefix = own[0]?.token.split(':')[0] ?? packageName;

  function guessType(folder: string, className: string): Identity {
    const module = modules.get(folder) ?? folder;
    // The bridge names a type after its function or setting, which start in lower case.
    const isLowered = bridged && (module === 'config' || /^Get[A-Z]/.test(className));
    const name = isLowered ? lowerFirst(className) : className;
    const middle = (module || 'index') + (bridged ? `/${name}` : '');
    return { token: `${prefix}:${middle}:${name}`, name, module };
  }

  return { bridged, identify, guessType };
}

/** A class of another provider, whose token is a guess from its module and name. */
export function externalClass(
  provider: string,
  module: string,
  name: string,
  isType: boolean,
): ExternalRef {
  const isProvider = name === 'Provider' && module === '' && !isType;
  const token = isProvider ? providerToken(provider) : `${provider}:${module || 'index'}:${name}`;
  return { kind: 'external', provider, target: isType ? 'type' : 'resource', token };
}

function repeatsName(token: string): boolean {
  const [, middle = '', name = ''] = token.toLowerCase().split(':');
  return middle.endsWith(`/${name}`);
}
