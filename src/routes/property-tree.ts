import { namedTypesIn } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ObjectType } from '../model/types.ts';
import { type Claims, toAnchorPart } from './names.ts';
import { maxTreeDepth, propertyWeight, treeBudget } from './page-weight.ts';

export interface PropertyNode {
  property: Property;
  /** The dotted path of wire names. */
  anchor: string;
  /** One for each object type that the property can hold. */
  branches: Branch[];
}

interface Branch {
  type: ObjectType;
  /** Absent when the page has no room, or the type contains itself. The browser then fetches them. */
  nodes?: PropertyNode[];
}

export function createNode(release: Release, property: Property, anchor: string): PropertyNode {
  const branches = namedTypesIn(release, property.type).flatMap((type) =>
    type.kind === 'object' && type.properties.length > 0 ? [{ type }] : [],
  );
  return { property, anchor, branches };
}

/** The rows of an object type, below the row or heading at `parentAnchor`. */
export function createChildNodes(
  release: Release,
  properties: Property[],
  parentAnchor: string,
  anchors: Claims,
): PropertyNode[] {
  return requiredFirst(properties).map((property) =>
    createNode(release, property, anchors.claim(`${parentAnchor}.${toAnchorPart(property.name)}`)),
  );
}

export function requiredFirst(properties: Property[]): Property[] {
  return properties.toSorted((a, b) => Number(b.required) - Number(a.required));
}

/** Opens branches level by level until the page is full. Type graphs can fan out exponentially. */
export function growTrees(release: Release, roots: PropertyNode[], anchors: Claims): void {
  const weigh = (properties: Property[]) =>
    properties.reduce((sum, property) => sum + propertyWeight(release, property), 0);

  let room = treeBudget - weigh(roots.map((root) => root.property));
  const queue = roots.map((node) => ({ node, ancestors: [] as ObjectType[] }));
  for (const { node, ancestors } of queue) {
    if (ancestors.length === maxTreeDepth) break;
    for (const branch of node.branches) {
      const weight = weigh(branch.type.properties);
      if (weight > room || ancestors.includes(branch.type)) continue;
      room -= weight;
      branch.nodes = createChildNodes(release, branch.type.properties, node.anchor, anchors);
      const lineage = [...ancestors, branch.type];
      for (const child of branch.nodes) queue.push({ node: child, ancestors: lineage });
    }
  }
}

/** The nodes and all that the page shows below them, shallowest first. */
export function flattenTrees(roots: PropertyNode[]): PropertyNode[] {
  const all = [...roots];
  for (const node of all) {
    for (const branch of node.branches) for (const child of branch.nodes ?? []) all.push(child);
  }
  return all;
}
