import type { Mapping } from '../documents/mapping.ts';
import { itemsOf } from '../documents/values.ts';

// Terraform lets a list or set of objects be written as blocks, as long as the older plugin SDK could
// have made the whole schema. These are the conditions of its `blocktoattr` package.

export function allowsBlockSyntax(block: Mapping, seen = new Set<unknown>()): boolean {
  if (seen.has(block.raw)) return true;
  seen.add(block.raw);
  const attributes = block.mapping('attributes').entries();
  const blocks = block.mapping('block_types').entries();
  return (
    attributes.every(([, spec]) => !spec.has('nested_type') && isSdkType(spec.raw.type)) &&
    blocks.every(([, spec]) => allowsBlockSyntax(spec.mapping('block'), seen))
  );
}

export function isSdkType(type: unknown): boolean {
  const [kind, element] = itemsOf(type);
  const [elementKind, inner] = itemsOf(element);
  if (kind === 'object' || kind === 'tuple') return false;
  if (elementKind === 'object') return kind !== 'map';
  const isCollection = elementKind === 'list' || elementKind === 'set' || elementKind === 'map';
  return !isCollection || inner === 'string' || inner === 'number' || inner === 'bool';
}

export function isListOfObjects(type: unknown): boolean {
  const [kind, element] = itemsOf(type);
  return (kind === 'list' || kind === 'set') && itemsOf(element)[0] === 'object';
}
