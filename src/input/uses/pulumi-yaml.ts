import { ensure } from '../../model/maps.ts';
import { providerToken } from '../../model/pulumi.ts';
import type { Mention } from '../../values/mention.ts';
import { callOf, tokensOf } from '../../values/pulumi-yaml.ts';
import {
  childrenOf,
  emptyObject,
  fieldOf,
  fieldsOf,
  holeAt,
  mapChildren,
  pathValue,
  textOf,
  type Value,
  type ObjectValue,
  withFields,
} from '../../values/tree.ts';
import { isEncoded } from './pulumi-state.ts';
import type { Finds } from './user-file.ts';

type Used = Pick<Mention, 'tokens' | 'isFunction' | 'object'>;

/** What a name in `${…}` stands for: a symbol's outputs, or one of them. */
type Named = Used & { steps: string[] };

/** `$$` is an escaped dollar sign. */
const interpolation = /\$\$|\$\{([^}]*)\}/g;

/** Reads a Pulumi YAML program, and the components that it defines. */
export function readProgram(program: Value, file: string, finds: Finds): void {
  const add = (symbol: Used, role: Mention['role'], value: Value, line = value.line) =>
    finds.mention({ ...symbol, role, value, form: 'data', file, line });
  const names = new Map<string, Named>();

  for (const [name, resource] of fieldsOf(fieldOf(program, 'resources'))) {
    const type = fieldOf(resource, 'type');
    const token = textOf(type);
    if (!type || !token) continue;
    const symbol = { tokens: tokensOf(token), object: name };
    const lookup = fieldOf(resource, 'get');
    const given = lookup ? fieldOf(lookup, 'state') : fieldOf(resource, 'properties');
    add(symbol, lookup ? 'looksUp' : 'sets', inputsOf(given, resource.line), type.line);
    names.set(name, { ...symbol, steps: [] });
  }
  for (const [name, variable] of fieldsOf(fieldOf(program, 'variables'))) {
    const call = callOf(variable);
    if (call) names.set(name, call.result);
  }

  function visit(value: Value, isNamed = false): void {
    const { line } = value;
    const call = callOf(value);
    if (call) {
      const { steps, ...symbol } = call.result;
      add(symbol, 'sets', inputsOf(call.given, call.line), call.line);
      const end = holeAt(call.returnLine);
      if (steps.length > 0 || !isNamed) add(symbol, 'reads', pathValue(steps, end));
    }
    for (const [, path] of textOf(value)?.matchAll(interpolation) ?? []) {
      const [root = '', ...rest] = stepsOf(path ?? '');
      const { steps, ...symbol } = names.get(root) ?? { tokens: [], steps: [] };
      if (symbol.tokens.length > 0)
        add(symbol, 'reads', pathValue([...steps, ...rest], holeAt(line)));
    }
    for (const child of childrenOf(value)) visit(child);
  }
  for (const [, resource] of fieldsOf(fieldOf(program, 'resources'))) {
    // Options name whole resources, and read nothing of them.
    for (const [key, part] of fieldsOf(resource)) if (key !== 'options') visit(part);
  }
  for (const [, variable] of fieldsOf(fieldOf(program, 'variables'))) visit(variable, true);
  for (const [, output] of fieldsOf(fieldOf(program, 'outputs'))) visit(output);
  for (const [, it] of fieldsOf(fieldOf(program, 'components'))) readProgram(it, file, finds);
}

/** Reads the settings of default providers, such as `consul:address`, in a project or a stack. */
export function readSettings(document: Value, file: string, finds: Finds): void {
  const providers = new Map<string, ObjectValue>();
  const config = fieldOf(document, 'config');
  for (const [key, entry] of fieldsOf(config)) {
    const [, provider, name] = /^([^:]+):(?:config:)?([^:]+)$/.exec(key) ?? [];
    if (!config || !provider || !name) continue;
    // The project's file, the stack's and the environment each give some.
    const settings = ensure(providers, provider, () => ({
      ...emptyObject(config.line),
      isOpen: true,
    }));
    settings.fields.set(name, { ...settingOf(entry), line: entry.line });
  }
  for (const [provider, value] of providers) {
    const tokens = [providerToken(provider)];
    finds.mention({ tokens, role: 'sets', value, form: 'data', file, line: value.line });
  }
}

/** A project may only declare a setting, and `pulumi config set` stores any value as text. */
function settingOf(entry: Value): Value {
  const value = fieldOf(entry, 'value') ?? fieldOf(entry, 'default') ?? entry;
  const isDeclared = fieldsOf(value).every(([key]) => /^(?:type|description|secret)$/.test(key));
  const isUnknown = value.kind === 'object' ? isDeclared : isEncoded(value);
  return isUnknown ? holeAt(value.line) : asWritten(value);
}

/** `a.b[0]["c"]`, with nothing for an index. */
function stepsOf(path: string): (string | undefined)[] {
  const steps = path.trim().matchAll(/\["([^"]*)"\]|\[\d+\]|([^.[]+)/g);
  return Array.from(steps, ([, quoted, name]) => quoted ?? name);
}

function inputsOf(given: Value | undefined, line: number): Value {
  const value = given && asWritten(given);
  return !value || value.kind === 'scalar' ? emptyObject(line) : value;
}

/** With every expression and secret as a hole. */
function asWritten(value: Value): Value {
  const hole = holeAt(value.line);
  if (value.kind === 'list') return mapChildren(value, asWritten);
  if (value.kind !== 'object') {
    const text = textOf(value);
    if (!text?.includes('$')) return value;
    if (text.replaceAll('$$', '').includes('${')) return hole;
    return { kind: 'scalar', line: value.line, value: text.replaceAll('$$', '$') };
  }
  const fields = fieldsOf(value);
  if (fields.length === 1 && fields.some(([key]) => /^fn::|^secure$/i.test(key))) return hole;
  const named = fields.filter(([key]) => !key.includes('${'));
  const isOpen = value.isOpen || named.length < fields.length;
  return mapChildren(withFields({ ...value, isOpen }, named), asWritten);
}
