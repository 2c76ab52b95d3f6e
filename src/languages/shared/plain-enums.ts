import type { Value } from '../../examples/example.ts';
import { isProved } from '../../model/knowledge.ts';
import type { Release } from '../../model/release.ts';
import { alternativesOf, primitiveOf } from './typed-values.ts';

/** An enum member whose name is uncertain becomes its value, where the place takes that too. */
export function withCertainName(release: Release, value: Value): Value {
  if (value.kind !== 'enum' || isProved('enumName', release)) return value;
  const { type, enumType, enumMember } = value;
  const member = alternativesOf(type).find((each) => primitiveOf(each) === enumType.base);
  return member ? { type, member, kind: 'scalar', value: enumMember.value } : value;
}
