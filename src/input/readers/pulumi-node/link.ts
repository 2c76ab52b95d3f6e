import { posix } from 'node:path';
import { allProperties, callsOf } from '../../../model/lookup.ts';
import type { Property } from '../../../model/property.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import type { NamedType, TypeRef } from '../../../model/types.ts';

/** Resolves, in place, the names that `readType` left open. */
export function linkReferences(
  owners: { symbols: ApiSymbol[]; types: NamedType[]; configuration: Property[] },
  targets: Map<string, TypeRef>,
): void {
  const { symbols, types } = owners;
  const enums = new Set(types.filter(({ kind }) => kind === 'enum').map(({ token }) => token));

  function link(type: TypeRef): TypeRef {
    switch (type.kind) {
      case 'array':
      case 'map':
        return { ...type, element: link(type.element) };
      case 'union': {
        const members = type.members.map(link);
        // An open enum, which languages without unions reduce to its primitive.
        const isOpenEnum = members.some((it) => it.kind === 'named' && enums.has(it.token));
        const primitive = members.find((member) => member.kind === 'primitive');
        return { ...type, members, fallback: isOpenEnum ? primitive?.name : undefined };
      }
      case 'unresolved': {
        const target = find(type.name) ?? { kind: 'unresolved', name: posix.basename(type.name) };
        return type.plain ? { ...target, plain: true } : target;
      }
      default:
        return type;
    }
  }

  /** An import names a folder, or a file in it. */
  function find(name: string): TypeRef | undefined {
    if (!name.startsWith('local/')) return targets.get(name);
    return targets.get(name) ?? targets.get(posix.join(name, '../..', posix.basename(name)));
  }

  for (const property of allProperties(owners)) property.type = link(property.type);
  for (const call of symbols.flatMap(callsOf)) call.returns &&= link(call.returns);
}
