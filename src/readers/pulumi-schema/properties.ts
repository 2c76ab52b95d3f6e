import { compareNames } from '../../model/order.ts';
import type { Property } from '../../model/property.ts';
import type { TypeRef } from '../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';
import type { Scope } from './scope.ts';
import { readType, scalarTypeOf } from './type-expressions.ts';

/** The properties under one key of `owner`, sorted, with those listed under another as required. */
export function readProperties(
  owner: Mapping,
  scope: Scope,
  propertiesKey = 'properties',
  requiredKey = 'required',
): Property[] {
  const required = new Set(owner.texts(requiredKey));
  return owner
    .mapping(propertiesKey)
    .entries()
    .map(([name, spec]) => readProperty(name, spec, required.has(name), scope))
    .sort((left, right) => compareNames(left.name, right.name));
}

export function csharpNameOf(spec: Mapping): string | undefined {
  return spec.has('language') ? spec.mapping('language').mapping('csharp').text('name') : undefined;
}

function readProperty(name: string, spec: Mapping, required: boolean, scope: Scope): Property {
  const type = readType(spec, scope);
  const isText = holdsText(type, scope);
  const environment = spec.mapping('defaultInfo').texts('environment');
  return {
    name,
    type,
    required,
    description: spec.text('description'),
    deprecation: spec.text('deprecationMessage'),
    default: spec.scalar('default', isText),
    environment: environment.length > 0 ? environment : undefined,
    constant: spec.scalar('const', isText),
    secret: spec.flag('secret') || undefined,
    replaceOnChange: replacementOf(spec),
    csharpName: csharpNameOf(spec),
  };
}

function replacementOf(spec: Mapping): Property['replaceOnChange'] {
  if (spec.flag('replaceOnChanges')) return 'sdk';
  return spec.flag('willReplaceOnChanges') ? 'provider' : undefined;
}

/** Where it does, an unquoted `default: 1.10` means the text "1.10". */
function holdsText(type: TypeRef, scope: Scope): boolean {
  if (type.kind === 'union') return type.members.every((member) => holdsText(member, scope));
  if (type.kind !== 'named') return type.kind === 'primitive' && type.name === 'string';
  const definition = scope.types.get(type.token);
  return definition !== undefined && scalarTypeOf(definition) === 'string';
}
