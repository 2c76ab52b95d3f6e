import { compareNames } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import { providerToken } from '../../../model/pulumi.ts';
import type { Method, Resource } from '../../../model/symbol.ts';
import type { Mapping } from '../documents/mapping.ts';
import { readMethod } from './functions.ts';
import { warnOfMisspeltKeys } from './keywords.ts';
import { overlayLanguagesOf } from './languages.ts';
import { csharpNameOf, readObject, readProperties } from './properties.ts';
import type { Scope } from './tokens.ts';

export function readResource(token: string, spec: Mapping, scope: Scope): Resource {
  const common = { ...scope.identify(token, spec), ...readBody(spec, scope) };
  if (spec.flag('isComponent')) return { kind: 'component', ...common };
  return { kind: 'resource', ...common, state: readObject(spec.mapping('stateInputs'), scope) };
}

export function readProvider(spec: Mapping, scope: Scope): Resource {
  const body = readBody(spec, scope);
  const inputNames = new Set(body.inputs.map((input) => input.name));
  // Schemas repeat the settings as outputs, but SDKs give back only those that are strings.
  const outputs = body.outputs.filter((output) => isString(output) || !inputNames.has(output.name));
  const token = providerToken(scope.name);
  return { kind: 'provider', token, name: 'Provider', module: '', ...body, outputs };
}

function isString({ type }: Property): boolean {
  if (type.kind === 'unresolved') return type.fallback === 'string';
  return type.kind === 'primitive' && type.name === 'string';
}

function readBody(spec: Mapping, scope: Scope) {
  warnOfMisspeltKeys(spec);
  const aliases = spec.mappings('aliases', 'type').flatMap((alias) => alias.text('type') ?? []);
  return {
    description: spec.text('description'),
    deprecation: spec.text('deprecationMessage'),
    inputs: readProperties(spec, scope, 'inputProperties', 'requiredInputs'),
    outputs: readProperties(spec, scope),
    listInputs: spec.has('listInputs') ? readObject(spec.mapping('listInputs'), scope) : undefined,
    methods: readMethods(spec.mapping('methods'), scope),
    aliases: [...new Set(aliases)],
    languages: overlayLanguagesOf(spec),
    csharpName: csharpNameOf(spec),
  };
}

function readMethods(tokens: Mapping, scope: Scope): Method[] {
  return tokens
    .keys()
    .sort(compareNames)
    .flatMap((name) => {
      const token = tokens.text(name) ?? '';
      const spec = scope.functions.get(token);
      if (spec) return readMethod(name, token, spec, scope);
      tokens.warn(
        `There is no function "${token}", so this method is left out.`,
        'Define it under `functions`, or correct the token.',
        name,
      );
      return [];
    });
}
