import type { Node, TSSignature, TSType } from 'oxc-parser';
import type { Scalar } from '../../../model/property.ts';
import { jsDocsOf } from '../typescript/jsdoc.ts';
import type { Script } from '../typescript/parse.ts';
import { keyName, literalOf, pathOf } from '../typescript/syntax.ts';
import { readComment } from './comment.ts';

/** The part of OpenAPI that survives in a declaration. */
export type Schema = Record<string, unknown> & {
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  enum?: Scalar[];
};

interface Context {
  script: Script;
  /** The declaration has lost its line breaks. */
  isOneLine: boolean;
  warnOfType: (node: Node) => void;
}

/** Turns a type back into the schema that it was generated from, to be read as a CRD's is. */
export function schemaOf(type: TSType, context: Context): Schema {
  switch (type.type) {
    case 'TSStringKeyword':
      return { type: 'string' };
    case 'TSNumberKeyword':
      return { type: 'number' };
    case 'TSBooleanKeyword':
      return { type: 'boolean' };
    case 'TSUnknownKeyword':
    case 'TSAnyKeyword':
    case 'TSNeverKeyword':
      return {};
    case 'TSNullKeyword':
      return { nullable: true };
    case 'TSLiteralType': {
      const value = literalOf(type);
      return value === undefined ? { type: 'string' } : { type: typeof value, enum: [value] };
    }
    case 'TSArrayType':
      return { type: 'array', items: schemaOf(type.elementType, context) };
    case 'TSTypeLiteral':
      return objectSchema(type.members, context);
    case 'TSUnionType':
      return unionSchema(type.types.map((member) => schemaOf(member, context)));
    case 'TSIntersectionType':
      return type.types.map((member) => schemaOf(member, context)).reduce(intersect);
    case 'TSTypeOperator':
      if (type.operator === 'readonly') return schemaOf(type.typeAnnotation, context);
      break;
    case 'TSTypeReference': {
      const name = pathOf(type.typeName).join('.');
      const last = type.typeArguments?.params.at(-1);
      if (last && name === 'Array') return { type: 'array', items: schemaOf(last, context) };
      if (last && name === 'Record') {
        return { type: 'object', additionalProperties: schemaOf(last, context) };
      }
      break;
    }
    default:
  }
  context.warnOfType(type);
  return {};
}

function objectSchema(members: TSSignature[], context: Context): Schema {
  const properties = new Map<string, Schema>();
  const required: string[] = [];
  let additionalProperties: Schema | undefined;
  for (const member of members) {
    if (member.type === 'TSIndexSignature') {
      additionalProperties = schemaOf(member.typeAnnotation.typeAnnotation, context);
    } else if (member.type === 'TSPropertySignature') {
      const name = keyName(member.key) ?? '';
      const type = member.typeAnnotation?.typeAnnotation;
      const schema = type ? schemaOf(type, context) : {};
      const comment = jsDocsOf(context.script, member).at(-1) ?? '';
      properties.set(name, { ...schema, ...readComment(comment, schema.type, context.isOneLine) });
      if (!member.optional) required.push(name);
    }
  }
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required,
    additionalProperties,
  };
}

function unionSchema(members: Schema[]): Schema {
  const nullable = members.some((member) => member.nullable) || undefined;
  const typed = members.filter((member) => member.type !== undefined || member.anyOf);
  const types = new Set(typed.map((member) => member.type));
  const isEnum = typed.length > 0 && typed.every((member) => member.enum);
  const values = isEnum ? typed.flatMap((member) => member.enum ?? []) : undefined;
  if (types.size < 2) return { ...typed[0], enum: values, nullable };
  // Kubernetes' only union is int-or-string, so this number is known to be an integer.
  const anyOf = Array.from(types, (type) => ({ type: type === 'number' ? 'integer' : type }));
  return { anyOf, enum: values, nullable };
}

/** Members besides the first are mostly the residue of a `oneOf`, and add nothing. */
function intersect(left: Schema, right: Schema): Schema {
  if (left.type === undefined && !left.anyOf) return right;
  if (!right.properties) return left;
  return { ...left, properties: { ...right.properties, ...left.properties } };
}
