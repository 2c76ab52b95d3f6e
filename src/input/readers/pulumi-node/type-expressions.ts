import { posix } from 'node:path';
import type { Node, TSType } from 'oxc-parser';
import { distinct } from '../../../model/maps.ts';
import { isAny, type PrimitiveName, type TypeRef, unionOf } from '../../../model/types.ts';
import { asPlain } from '../pulumi-sdk/members.ts';
import { externalClass } from '../pulumi-sdk/tokens.ts';
import { literalOf, pathOf } from '../typescript/syntax.ts';
import type { Unit } from './unit.ts';

const keywords = new Map<string, PrimitiveName>([
  ['TSStringKeyword', 'string'],
  ['TSNumberKeyword', 'number'],
  ['TSBooleanKeyword', 'boolean'],
  ['TSAnyKeyword', 'any'],
  ['TSUnknownKeyword', 'any'],
]);

const builtIns = new Map<string, PrimitiveName>([
  ['pulumi.asset.Asset', 'asset'],
  ['pulumi.asset.Archive', 'archive'],
  ['pulumi.ID', 'string'],
  ['pulumi.URN', 'string'],
]);

const wrappers = new Set(['pulumi.Input', 'pulumi.Output', 'Promise']);

/** What a type allows, without `Input`, `Output` or `Promise` around it. */
export function alternativesOf(node: TSType): TSType[] {
  if (node.type === 'TSUnionType') return node.types.flatMap(alternativesOf);
  const inner = wrapped(node);
  return inner ? alternativesOf(inner) : [node];
}

export function isUndefined(node: TSType): boolean {
  return node.type === 'TSUndefinedKeyword';
}

/** The name of a type such as `pulumi.Output<T>`, without its arguments. */
export function nameOf(node: TSType | undefined): string {
  return node?.type === 'TSTypeReference' ? pathOf(node.typeName).join('.') : '';
}

/**
 * The package's own names stay unresolved until all files are read: `inputs/s3/Rule`, `outputs/…`,
 * `enums/…`, or `local/s3/Bucket` for any other. With `takesOutputs`, a level that is no `Input` is plain.
 */
export function readType(node: TSType, unit: Unit, takesOutputs = false): TypeRef {
  const members = alternativesOf(node)
    .filter((member) => !isUndefined(member))
    .map((member) => readShape(member, unit, takesOutputs));
  const type = readUnion(members);
  const isPlain = takesOutputs && !isWrapped(node) && !isAny(type);
  return isPlain ? asPlain(type) : type;
}

function wrapped(node: TSType): TSType | undefined {
  const inner = node.type === 'TSTypeReference' ? node.typeArguments?.params[0] : undefined;
  return inner && wrappers.has(nameOf(node)) ? inner : undefined;
}

function isWrapped(node: TSType): boolean {
  return node.type === 'TSUnionType' ? node.types.some(isWrapped) : wrapped(node) !== undefined;
}

function primitiveOf(type: TypeRef): PrimitiveName | undefined {
  return type.kind === 'primitive' ? type.name : undefined;
}

function readUnion(all: TypeRef[]): TypeRef {
  if (all.length === 1 && all[0]) return all[0];
  // A schema's asset is written `Asset | Archive`.
  const hasAsset = all.some((member) => primitiveOf(member) === 'asset');
  const kept = all.filter((member) => !hasAsset || primitiveOf(member) !== 'archive');
  return unionOf(distinct(kept));
}

function readShape(node: TSType, unit: Unit, takesOutputs: boolean): TypeRef {
  const primitive = keywords.get(node.type) ?? builtIns.get(nameOf(node)) ?? literalKind(node);
  if (primitive) return { kind: 'primitive', name: primitive };
  if (node.type === 'TSArrayType') {
    return { kind: 'array', element: readType(node.elementType, unit, takesOutputs) };
  }
  if (node.type === 'TSTypeLiteral' && node.members[0]?.type === 'TSIndexSignature') {
    const { typeAnnotation } = node.members[0].typeAnnotation;
    return { kind: 'map', element: readType(typeAnnotation, unit, takesOutputs) };
  }
  if (node.type === 'TSTypeReference') return readReference(pathOf(node.typeName), unit);
  if (node.type === 'TSImportType')
    return imported(node.source.value, pathOf(node.qualifier), unit);
  return { kind: 'unresolved', name: unit.script.text.slice(node.start, node.end) };
}

function literalKind(node: Node): PrimitiveName | undefined {
  const kind = typeof literalOf(node);
  return kind === 'string' || kind === 'number' || kind === 'boolean' ? kind : undefined;
}

function readReference(path: string[], unit: Unit): TypeRef {
  const [head = '', ...rest] = path;
  if (['inputs', 'outputs', 'enums'].includes(head)) {
    return { kind: 'unresolved', name: path.join('/') };
  }
  const origin = unit.imports.get(head);
  if (!origin) return imported('.', path, unit);
  return imported(origin.source, origin.member ? [origin.member, ...rest] : rest, unit);
}

function imported(source: string, path: string[], unit: Unit): TypeRef {
  if (source.startsWith('.')) {
    return { kind: 'unresolved', name: `local${posix.join('/', unit.folder, source, ...path)}` };
  }
  const isType = path[0] === 'types';
  const module = path.slice(isType ? 2 : 0, -1).join('/');
  const written = path.at(-1) ?? '';
  const name = path[1] === 'input' ? written.replace(/Args$/, '') : written;
  return externalClass(posix.basename(source), module, name, isType);
}
