import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import { type ScalarType, scalarTypes, type TypeRef } from '../../../model/types.ts';
import { nonEmpty } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { warnOfMisspeltKeys } from './keywords.ts';
import { readLiteral } from './literals.ts';
import type { Scope } from './tokens.ts';
import { readType, scalarTypeOf } from './type-expressions.ts';

/** The properties under one key of `owner`, sorted, with those listed under another as required. */
export function readProperties(
  owner: Mapping,
  scope: Scope,
  propertiesKey = 'properties',
  requiredKey = 'required',
): Property[] {
  const required = new Set(owner.texts(requiredKey));
  const specs = owner.mapping(propertiesKey);
  for (const name of required) {
    if (Object.hasOwn(specs.raw, name)) continue;
    owner.warn(
      `"${name}" is not among the ${propertiesKey}.`,
      'Correct the name, or remove it from the list.',
      requiredKey,
    );
  }
  return sortedByName(
    specs.entries().map(([name, spec]) => readProperty(name, spec, required.has(name), scope)),
  );
}

/** The properties of an object type, whether it has a name or is written in place. */
export function readObject(spec: Mapping, scope: Scope): Property[] {
  warnOfMisspeltKeys(spec);
  return readProperties(spec, scope);
}

export function csharpNameOf(spec: Mapping): string | undefined {
  return spec.has('language') ? spec.mapping('language').mapping('csharp').text('name') : undefined;
}

function readProperty(name: string, spec: Mapping, required: boolean, scope: Scope): Property {
  const type = readType(spec, scope);
  const literalType = literalTypeOf(type, scope);
  const environment = spec.mapping('defaultInfo').texts('environment');
  return {
    name,
    type,
    required,
    description: spec.text('description'),
    deprecation: spec.text('deprecationMessage'),
    default: readLiteral(spec, 'default', literalType),
    environment: nonEmpty(environment),
    constant: readLiteral(spec, 'const', literalType),
    secret: spec.flag('secret') || undefined,
    replaceOnChange: replacementOf(spec),
    csharpName: csharpNameOf(spec),
  };
}

function replacementOf(spec: Mapping): Property['replaceOnChange'] {
  if (spec.flag('replaceOnChanges')) return 'sdk';
  return spec.flag('willReplaceOnChanges') ? 'provider' : undefined;
}

/** The one scalar type that every value of a type has, if there is one. */
function literalTypeOf(type: TypeRef, scope: Scope): ScalarType | undefined {
  switch (type.kind) {
    case 'primitive':
      return scalarTypes.find((name) => name === type.name);
    case 'named': {
      const definition = scope.types.get(type.token);
      return definition && scalarTypeOf(definition);
    }
    case 'union': {
      const [first, ...others] = type.members.map((member) => literalTypeOf(member, scope));
      return others.every((other) => other === first) ? first : undefined;
    }
    default:
      return undefined;
  }
}
