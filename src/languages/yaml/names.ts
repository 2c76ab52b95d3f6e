import { indexOf } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { lowerFirst } from '../../model/text.ts';

/** The shortest token that Pulumi YAML expands back to this symbol's. */
export function shortToken(release: Release, symbol: ApiSymbol): string {
  const [provider, path = '', name = ''] = symbol.token.split(':');
  const [first, second, ...rest] = path.split('/');
  const module = second === lowerFirst(name) && rest.length === 0 ? first : path;
  // An exact match wins when a token is expanded, so a short form may belong to another symbol.
  const peers = indexOf(release)[symbol.kind === 'function' ? 'functions' : 'resources'];
  const full = `${provider}:${module}:${name}`;
  if (full !== symbol.token && peers.has(full)) return symbol.token;
  return module === 'index' ? `${provider}:${name}` : full;
}

/** Text as a YAML scalar, quoted unless it is plainly a string. */
export function scalar(text: string): string {
  const isPlain = /^[A-Za-z][\w./:-]*$/.test(text) && !/:$|^(true|false|null)$/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}
