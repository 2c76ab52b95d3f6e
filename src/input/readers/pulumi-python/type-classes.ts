import { partWords } from '../../../model/names.ts';
import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import type { EnumMember, EnumType } from '../../../model/types.ts';
import { docTextOf, readDocstring } from './docstrings.ts';
import { isDecorated, readFields } from './fields.ts';
import {
  findNamed,
  functionsIn,
  lastNameOf,
  nameOf,
  scalarOf,
  stringsIn,
} from './syntax/queries.ts';
import type { ClassDefinition } from './syntax/tree.ts';

/** One of the classes that stand for an object type. */
interface ObjectClass {
  kind: 'input' | 'output';
  className: string;
  description?: string;
  properties: Property[];
}

interface EnumClass extends Pick<EnumType, 'kind' | 'description' | 'base' | 'members'> {
  className: string;
  /** Recorded since mid-2025. */
  token?: string;
}

export type TypeClass = ObjectClass | EnumClass;

const enumBases = new Map<string, EnumType['base']>([
  ['int', 'integer'],
  ['float', 'number'],
  ['bool', 'boolean'],
]);

export function readTypeClass(definition: ClassDefinition): TypeClass | undefined {
  if (findNamed(definition.bases, 'Enum')) return readEnum(definition);
  if (isDecorated(definition, 'input_type')) return readObject('input', definition);
  return isDecorated(definition, 'output_type') ? readObject('output', definition) : undefined;
}

function readObject(kind: ObjectClass['kind'], definition: ClassDefinition): ObjectClass {
  const fields = readFields(definition);
  const constructor = functionsIn(definition.body).find(({ name }) => name === '__init__');
  return {
    kind,
    className: definition.name,
    description:
      docTextOf(definition.body[0]) ??
      readDocstring(constructor?.body ?? [], [...fields.keys()]).description,
    properties: sortedByName([...fields.values()]),
  };
}

function readEnum({ name, bases, decorators, body }: ClassDefinition): EnumClass {
  const members = body.flatMap((statement, index): EnumMember[] => {
    if (statement.kind !== 'assignment') return [];
    const value = scalarOf(statement.value);
    if (value === undefined) return [];
    const description = docTextOf(body[index + 1]);
    return [
      { value, name: memberName(name, nameOf(statement.target), String(value)), description },
    ];
  });
  return {
    kind: 'enum',
    className: name,
    token: stringsIn(findNamed(decorators, 'type_token'))[0],
    description: docTextOf(body[0]),
    base: enumBases.get(lastNameOf(bases[0])) ?? 'string',
    members,
  };
}

/**
 * Python's constants are all in capitals. One that was made from its value needs no name, so that
 * other languages get the value's casing (`IPv4`). Words in lower case have none to give.
 */
function memberName(className: string, constantName: string, value: string): string | undefined {
  if (/^\p{Ll}\P{Lu}*$/u.test(value)) return pascalCase(constantName);
  const words = /^\p{L}/u.test(value) ? value : `${className}_${value}`;
  const derived = partWords(words.replace(/[^\p{L}\p{Nd}]/gu, '_')).replace(/_+/g, '_');
  return derived.toUpperCase() === constantName ? undefined : pascalCase(constantName);
}

/** A name from which Python's is derived again. Where a capital would not part words, `_` stays. */
function pascalCase(constantName: string): string {
  return constantName
    .toLowerCase()
    .replace(/^[a-z]|(?<=[a-z\d]{2})_[a-z]/g, (start) => start.slice(-1).toUpperCase());
}
