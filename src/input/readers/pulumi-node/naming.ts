import { posix } from 'node:path';
import { providerToken } from '../../../model/pulumi.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import { lowerFirst } from '../../../model/text.ts';
import { tokenScheme, type TokenScheme } from '../pulumi-sdk/tokens.ts';

/** The package's name, as its code gives it or, failing that, as its examples do. */
export function packageNameIn(symbols: ApiSymbol[]): { certain?: string; likely?: string } {
  const provider = symbols.find(({ kind, token }) => kind === 'provider' && token);
  const likely = (symbol: ApiSymbol) =>
    (symbol.token || importToken(symbol))?.split(':')[0] ??
    /^import \* as \w+ from "@[\w-]+\/(?!pulumi")([\w-]+)"/m.exec(symbol.description ?? '')?.[1];
  const [first] = symbols.flatMap((symbol) => likely(symbol) ?? []);
  return { certain: provider?.token, likely: first };
}

/** Gives symbols the name and module of their token, which is guessed for those that had no code. */
export function identifySymbols(symbols: ApiSymbol[], packageName: string): TokenScheme {
  for (const symbol of symbols) {
    if (symbol.kind === 'provider') symbol.token = providerToken(packageName);
    else symbol.token ||= importToken(symbol) ?? '';
  }
  const sightings = symbols.filter(({ token }) => token);
  const scheme = tokenScheme(
    packageName,
    sightings.map(({ token, module }) => ({ token, folder: module })),
  );
  for (const symbol of symbols) {
    Object.assign(symbol, scheme.identify(symbol.token || guessToken(symbol, packageName, scheme)));
    if (symbol.kind === 'function') continue;
    for (const method of symbol.methods) method.token ||= `${symbol.token}/${method.name}`;
  }
  return scheme;
}

function guessToken({ module, name }: ApiSymbol, packageName: string, scheme: TokenScheme): string {
  const file = scheme.bridged ? lowerFirst(name) : '';
  return `${packageName}:${posix.join(module || 'index', file)}:${name}`;
}

/** A resource's description often shows its token, in the command that imports it. */
function importToken({ name, description = '' }: ApiSymbol): string | undefined {
  const token = /\$ pulumi import ([\w-]+:[\w./-]+:\w+)/.exec(description)?.[1];
  return token?.endsWith(`:${name}`) ? token : undefined;
}
