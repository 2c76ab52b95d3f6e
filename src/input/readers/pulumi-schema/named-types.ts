import { compareNames } from '../../../model/order.ts';
import type { EnumMember, NamedType, ObjectType, ScalarType } from '../../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';
import { warnOfMisspeltKeys } from './keywords.ts';
import { readLiteral } from './literals.ts';
import { readProperties } from './properties.ts';
import type { Scope } from './tokens.ts';
import { scalarTypeOf } from './type-expressions.ts';

export function readNamedType(token: string, spec: Mapping, scope: Scope): NamedType {
  warnOfMisspeltKeys(spec);
  const common = { ...scope.identify(token, spec), description: spec.text('description') };
  const base = scalarTypeOf(spec);
  if (base) {
    const members = spec.mappings('enum', 'value').flatMap((member) => readMember(member, base));
    return { kind: 'enum', ...common, base, members };
  }
  if (spec.has('enum') || (spec.text('type') ?? 'object') !== 'object') {
    spec.warn(
      'This is neither an object nor an enum of a primitive type, so it is shown as an object.',
      'Set `type` to object or, for an enum, to string, integer, number or boolean.',
      'type',
    );
  }
  const typescriptRequired = readRequiredOverrides(spec.mapping('language').mapping('nodejs'));
  return { kind: 'object', ...common, properties: readProperties(spec, scope), typescriptRequired };
}

function readRequiredOverrides(nodejs: Mapping): ObjectType['typescriptRequired'] {
  const [inputs, outputs] = ['requiredInputs', 'requiredOutputs'].map((key) =>
    nodejs.has(key) ? nodejs.texts(key).sort(compareNames) : undefined,
  );
  return (inputs ?? outputs) && { inputs, outputs };
}

function readMember(spec: Mapping, base: ScalarType): EnumMember[] {
  warnOfMisspeltKeys(spec);
  const value = readLiteral(spec, 'value', base);
  if (value === undefined) {
    spec.warn('This enum member has no value, so it is left out.', 'Give it a `value`.');
    return [];
  }
  const name = spec.text('name');
  const description = spec.text('description');
  return [{ value, name, description, deprecation: spec.text('deprecationMessage') }];
}
