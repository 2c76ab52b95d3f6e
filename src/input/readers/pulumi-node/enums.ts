import type { Node, VariableDeclarator } from 'oxc-parser';
import type { EnumMember, EnumType } from '../../../model/types.ts';
import { keyName, literalOf, pathOf } from '../typescript/syntax.ts';
import { docsOf, type Unit } from './unit.ts';

/** An enum is a constant with the members, and a type of the same name with the description. */
export function readEnums(unit: Unit, folder: string): EnumType[] {
  const constants = new Map<string, EnumMember[]>();
  const enums: EnumType[] = [];
  for (const { node, statement } of unit.declarations) {
    if (node.type === 'VariableDeclaration') {
      for (const it of node.declarations)
        constants.set(pathOf(it.id).join(), readMembers(it, unit));
    } else if (node.type === 'TSTypeAliasDeclaration') {
      const { name } = node.id;
      const members = constants.get(name);
      if (!members) continue;
      const kind = typeof members[0]?.value;
      const base = kind === 'number' || kind === 'boolean' ? kind : 'string';
      const { description } = docsOf(unit, statement);
      enums.push({ kind: 'enum', token: '', name, module: folder, description, base, members });
    }
  }
  return enums;
}

function readMembers({ id, init }: VariableDeclarator, unit: Unit): EnumMember[] {
  const object =
    init?.type === 'TSAsExpression' ? init.expression : id.typeAnnotation?.typeAnnotation;
  return membersOf(object).flatMap((member) => {
    if (member.type !== 'Property' && member.type !== 'TSPropertySignature') return [];
    const written =
      member.type === 'Property' ? member.value : member.typeAnnotation?.typeAnnotation;
    const value = literalOf(written);
    return value === undefined ? [] : { value, name: keyName(member.key), ...docsOf(unit, member) };
  });
}

function membersOf(node: Node | undefined): Node[] {
  if (node?.type === 'ObjectExpression') return node.properties;
  return node?.type === 'TSTypeLiteral' ? node.members : [];
}
