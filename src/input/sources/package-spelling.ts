import { InputError } from '../../model/problem.ts';
import type { SourceRequest } from './source.ts';

const packageLike = /^(?:(\w+):)?((?:@[\w.-]+\/)?\w[\w.-]*)(?:(@|==?)(\d[\w.!+-]*|latest))?$/;
const fileName = /\.(?:json|ya?ml|tgz|gz|tar|zip|whl|py|ts)$/i;

/** A hint for a source that seems to be a package, but is not written as one. */
export function packageSuggestion(source: string): string | undefined {
  const [, prefix = '', name, separator = '', version] = packageLike.exec(source) ?? [];
  if (name === undefined || fileName.test(source)) return undefined;
  const isPython = /^p(?:ip|y)/i.test(prefix) || (!prefix && separator.startsWith('='));
  const isNode = /^(?:p?npm|node|yarn)/i.test(prefix) || (!prefix && separator === '@');
  const pin = (sign: string) => (version && version !== 'latest' ? sign + version : '');
  if (name.startsWith('@') || isNode) return `Did you mean "npm:${name}${pin('@')}"?`;
  return isPython ? `Did you mean "pypi:${name}${pin('==')}"?` : undefined;
}

/** For an `npm:` or `pypi:` source that is not of the form that `usage` shows. */
export function notAPackage({ source, origin }: SourceRequest, usage: string): InputError {
  // An address may hold credentials.
  const quoted = source.replace(/:\/\/.*/s, '://…');
  return new InputError({
    ...origin,
    message: `"${quoted}" must name a package of a registry.`,
    hint: packageSuggestion(source) ?? `Write ${usage}.`,
  });
}
