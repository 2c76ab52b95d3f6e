import { InputError } from '../../../model/problem.ts';
import { compareNames } from '../../../model/order.ts';
import { anyType, type PrimitiveName, type TypeRef } from '../../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';
import { describeShape, isRecord, itemsOf } from '../documents/values.ts';
import { maxNesting } from '../../../values/tree.ts';
import { isListOfObjects, isSdkType } from './block-syntax.ts';
import type { Position } from './position.ts';

const primitives = new Map<unknown, PrimitiveName>([
  ['string', 'string'],
  ['number', 'number'],
  ['bool', 'boolean'],
  ['dynamic', 'any'],
]);

/**
 * Reads a type such as `"string"` or `["list", ["object", {"port": "number"}]]`. An object's
 * members have no flags of their own, and are read-only when their attribute is.
 */
export function readType(spec: Mapping, key: string, root: Position, readOnly = false): TypeRef {
  function read(value: unknown, position: Position, depth: number): TypeRef {
    // Types nest as lists, which the limit on the depth of mappings does not see.
    if (depth > maxNesting) {
      const message = `The type is nested more than ${maxNesting} deep.`;
      throw new InputError(spec.problem(message, 'Give it fewer levels.', key));
    }
    const primitive = primitives.get(value);
    if (primitive) return { kind: 'primitive', name: primitive };

    const [kind, content, optional] = itemsOf(value);
    if (kind === 'list' || kind === 'set' || kind === 'map') {
      const element = read(content, position, depth + 1);
      if (kind === 'map') return { kind, element };
      return { kind: 'array', element, ...(kind === 'set' && { set: true }) };
    }
    if (kind === 'tuple' && Array.isArray(content)) {
      return tuple(content.map((item, index) => read(item, position.below(`${index}`), depth + 1)));
    }
    if (kind === 'object' && isRecord(content)) {
      const optionalNames = new Set(itemsOf(optional));
      const names = Object.keys(content).sort(compareNames);
      const allowsBlocks =
        position.allowsBlocks && !readOnly && Object.values(content).every(isSdkType);
      return position.declareObject(content, readOnly, () =>
        names.map((name) => ({
          name,
          type: read(content[name], position.below(name, allowsBlocks), depth + 1),
          ...(allowsBlocks && isListOfObjects(content[name]) && { takesBlocks: true }),
          required: !readOnly && !optionalNames.has(name),
          ...(readOnly && { readOnly }),
        })),
      ).type;
    }

    spec.warn(
      `Expected a type but found ${describeShape(value)}.`,
      'A type is string, number, bool, dynamic or a pair such as ["list", "string"]. It is shown as any.',
      key,
    );
    return anyType;
  }
  return read(spec.raw[key], root, 0);
}

function tuple(members: TypeRef[]): TypeRef {
  return {
    kind: 'array',
    element: members.length > 0 ? { kind: 'union', members, byPosition: true } : anyType,
    constraints: { minItems: members.length, maxItems: members.length },
  };
}
