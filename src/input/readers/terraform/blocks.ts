import type { Constraints } from '../../../model/constraints.ts';
import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import type { TypeRef } from '../../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';
import { isListOfObjects } from './block-syntax.ts';
import type { Position } from './position.ts';
import { readType } from './type-expressions.ts';

/** The attributes and blocks of a block, or the attributes of a nested attribute. */
export function readMembers(block: Mapping, position: Position, readOnly = false): Property[] {
  const attributes = block.mapping('attributes').entries();
  const blocks = block.mapping('block_types').entries();
  return sortedByName([
    ...attributes.map(([name, spec]) => readAttribute(name, spec, position.below(name), readOnly)),
    ...blocks.map(([name, spec]) => readBlock(name, spec, position.below(name))),
  ]);
}

function readObject(block: Mapping, position: Position, readOnly: boolean) {
  return position.declareObject(block.raw, readOnly, () => readMembers(block, position, readOnly));
}

export function readDocumentation(
  spec: Mapping,
): Pick<Property, 'description' | 'plainText' | 'deprecation'> {
  const description = spec.text('description');
  const deprecation =
    spec.text('deprecation_message') ?? (spec.flag('deprecated') ? '' : undefined);
  return {
    ...(description !== undefined && { description }),
    ...(description !== undefined &&
      spec.text('description_kind') === 'plain' && { plainText: true }),
    ...(deprecation !== undefined && { deprecation }),
  };
}

function readAttribute(
  name: string,
  spec: Mapping,
  position: Position,
  inReadOnly: boolean,
): Property {
  const required = spec.flag('required') ?? false;
  const computed = spec.flag('computed') ?? false;
  const readOnly = inReadOnly || (computed && !required && !spec.flag('optional'));
  const nested = spec.has('nested_type') ? spec.mapping('nested_type') : undefined;
  return {
    name,
    type: nested
      ? nest(readObject(nested, position, readOnly).type, nested)
      : readType(spec, 'type', position, readOnly),
    required: required && !readOnly,
    ...readDocumentation(spec),
    ...(readOnly && { readOnly }),
    ...(computed && !readOnly && { computed }),
    ...(position.allowsBlocks &&
      !readOnly &&
      isListOfObjects(spec.raw.type) && { takesBlocks: true }),
    ...(spec.flag('sensitive') && { secret: true }),
    ...(spec.flag('write_only') && { writeOnly: true }),
  };
}

function readBlock(name: string, spec: Mapping, position: Position): Property {
  const block = spec.mapping('block');
  const { type, properties: members } = readObject(block, position, false);
  const limits = readLimits(spec);
  // Blocks have no flags. One that has no limits and nothing to set is filled in by the provider.
  const readOnly =
    !limits.min && !limits.max && members.length > 0 && members.every((member) => member.readOnly);
  return {
    name,
    type: nest(type, spec, limits),
    required: limits.min > 0,
    ...readDocumentation(block),
    ...(readOnly && { readOnly }),
    block: true,
  };
}

function nest(element: TypeRef, spec: Mapping, { min, max } = readLimits(spec)): TypeRef {
  const limited = (lower: keyof Constraints, upper: keyof Constraints) =>
    min + max > 0 && {
      constraints: { ...(min > 0 && { [lower]: min }), ...(max > 0 && { [upper]: max }) },
    };
  const mode = spec.text('nesting_mode');
  switch (mode) {
    case 'single':
    case 'group':
      return element;
    case 'list':
      return { kind: 'array', element, ...limited('minItems', 'maxItems') };
    case 'set':
      return { kind: 'array', element, set: true, ...limited('minItems', 'maxItems') };
    case 'map':
      return { kind: 'map', element, ...limited('minProperties', 'maxProperties') };
    default:
      spec.warn(
        mode === undefined ? 'The nesting mode is missing.' : `Unknown nesting mode "${mode}".`,
        'Expected single, group, list, set or map. It is shown as a single object.',
        'nesting_mode',
      );
      return element;
  }
}

/** Zero stands for no limit. */
function readLimits(spec: Mapping): { min: number; max: number } {
  const count = (key: string) => {
    const text = spec.text(key) ?? '0';
    if (/^\d{1,15}$/.test(text)) return Number(text);
    spec.warn(`Expected a count but found "${text}".`, 'The limit is ignored.', key);
    return 0;
  };
  return { min: count('min_items'), max: count('max_items') };
}
