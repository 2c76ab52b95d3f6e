import type { Span, TSInterfaceDeclaration, TSType } from 'oxc-parser';
import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import { anyType } from '../../../model/types.ts';
import { keyName, literalOf } from '../typescript/syntax.ts';
import { alternativesOf, isUndefined, nameOf, readType } from './type-expressions.ts';
import { docsOf, type Unit } from './unit.ts';

/** A member, parameter or variable. */
interface Typed extends Span {
  optional?: boolean | null;
  typeAnnotation?: { typeAnnotation: TSType } | null;
}

export function readProperty(
  name: string,
  node: Typed,
  unit: Unit,
  takesOutputs = false,
): Property {
  const written = node.typeAnnotation?.typeAnnotation;
  const alternatives = written ? alternativesOf(written) : [];
  const values = alternatives.filter((alternative) => !isUndefined(alternative));
  return {
    name,
    type: written ? readType(written, unit, takesOutputs) : anyType,
    required: !node.optional && values.length === alternatives.length,
    constant: values.length === 1 ? literalOf(values[0]) : undefined,
    ...docsOf(unit, node),
  };
}

export function readInterface(
  node: TSInterfaceDeclaration | undefined,
  unit: Unit,
  takesOutputs = false,
): Property[] {
  const properties = (node?.body.body ?? []).flatMap((member) => {
    const name = member.type === 'TSPropertySignature' ? keyName(member.key) : undefined;
    return name === undefined ? [] : readProperty(name, member, unit, takesOutputs);
  });
  return sortedByName(properties);
}

/** The interface of this file that a parameter or result has as its type. */
export function interfaceOf(
  type: TSType | undefined,
  unit: Unit,
): TSInterfaceDeclaration | undefined {
  return type && unit.interfaces.get(nameOf(alternativesOf(type)[0]));
}
