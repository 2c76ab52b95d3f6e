import { RE2JS } from 're2js';
import { ensure } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import { isProviderToken } from '../../../model/pulumi.ts';
import type { Mapping } from '../documents/mapping.ts';
import type { Identity } from '../pulumi-sdk/tokens.ts';

/** What a definition needs to know of the package around it. */
export interface Scope {
  name: string;
  version: string | undefined;
  identify: (token: string, definition: Mapping) => Identity;
  types: Map<string, Mapping>;
  resources: Map<string, Mapping>;
  functions: Map<string, Mapping>;
}

export function isToken(text: string): boolean {
  return /^[^:]+:[^:]*:[^:]+$/.test(text);
}

/** Makes the function that splits a token by the schema's `moduleFormat`. */
export function identifierFor(meta: Mapping): Scope['identify'] {
  const format = compileModuleFormat(meta);
  const modules = new Map<string, string>();

  function moduleOf(middle: string): string {
    const module = format ? ensure(modules, middle, format) : middle;
    return module === 'index' ? '' : module;
  }

  return (token, definition) => {
    if (!isToken(token)) {
      definition.warn(
        'This key is not a token, so it is listed in the root module.',
        'Write it as package:module:Name.',
      );
      return { token, name: token.split(':').findLast(Boolean) ?? 'Unnamed', module: '' };
    }
    const [, middle = '', name = ''] = token.split(':');
    return { token, name, module: isProviderToken(token) ? '' : moduleOf(middle) };
  };
}

/** That of every provider that is bridged from Terraform. */
const bridgedFormat = '(.*)(?:/[^/]*)';

/** RE2 has Go's syntax, and takes linear time whatever the pattern, but is slow to start. */
function compileModuleFormat(meta: Mapping): ((middle: string) => string) | undefined {
  const pattern = meta.text('moduleFormat');
  if (pattern === undefined) return undefined;
  if (pattern === bridgedFormat) return (middle) => middle.split('/').slice(0, -1).join('/');
  try {
    const format = RE2JS.compile(pattern);
    return (middle) => firstCapture(format, middle);
  } catch (cause) {
    const problem = meta.problem(
      `Invalid pattern: ${cause instanceof Error ? cause.message : String(cause)}.`,
      `Write a Go regular expression whose first group is the module, such as ${bridgedFormat}.`,
      'moduleFormat',
    );
    throw new InputError(problem, { cause });
  }
}

function firstCapture(format: RE2JS, text: string): string {
  const matcher = format.matcher(text);
  return matcher.groupCount() > 0 && matcher.find() ? (matcher.group(1) ?? '') : '';
}
