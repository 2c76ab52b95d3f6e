import { objectTypesIn, propertiesOfType, reachableTypes } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ObjectType } from '../model/types.ts';
import { type Claims, toAnchorPart } from './names.ts';
import {
  maxCoreTypeRows,
  maxTreeDepth,
  propertyWeight,
  Room,
  topRowWeight,
  total,
  treeBudget,
} from './page-weight.ts';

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
  /** In place of `nodes`: those that the page had room for, but leaves to the browser to fetch. */
  folded?: PropertyNode[];
}

export function createNode(release: Release, property: Property, anchor: string): PropertyNode {
  const branches = objectTypesIn(release, property.type)
    .filter(({ properties }) => properties.length > 0)
    .map((type) => ({ type }));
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
  if (roots.every(({ branches }) => branches.length === 0)) return;
  const weigh = (properties: Property[]) =>
    total(properties.map((property) => propertyWeight(release, property)));

  const room = new Room(
    treeBudget,
    total(roots.map((root) => topRowWeight(release, root.property))),
  );
  const queue = roots.map((node) => ({ node, ancestors: [] as ObjectType[] }));
  for (const { node, ancestors } of queue) {
    if (ancestors.length === maxTreeDepth) break;
    for (const branch of node.branches) {
      if (ancestors.includes(branch.type) || !room.take(weigh(branch.type.properties))) continue;
      branch.nodes = createChildNodes(release, branch.type.properties, node.anchor, anchors);
      const lineage = [...ancestors, branch.type];
      for (const child of branch.nodes) queue.push({ node: child, ancestors: lineage });
    }
  }
}

/** Takes Kubernetes' large core types out of grown trees. A top row, such as `spec`, keeps its rows. */
export function foldCoreTypes(release: Release, roots: PropertyNode[]): void {
  const below = (node: PropertyNode) => node.branches.flatMap(({ nodes = [] }) => nodes);
  const isLarge = ({ token }: ObjectType) =>
    [...reachableTypes(release, [{ kind: 'named', token }])].flatMap(propertiesOfType).length >
    maxCoreTypeRows;
  const queue = roots.flatMap(below);
  for (const node of queue) {
    for (const branch of node.branches) {
      if (!branch.nodes || !branch.type.coreType || !isLarge(branch.type)) continue;
      branch.folded = branch.nodes;
      delete branch.nodes;
    }
    for (const child of below(node)) queue.push(child);
  }
}

/** The nodes and all that the page shows below them, shallowest first. */
export function flattenTrees(roots: PropertyNode[], { withFolded = false } = {}): PropertyNode[] {
  const all = [...roots];
  for (const node of all) {
    for (const { nodes, folded } of node.branches) {
      for (const child of (withFolded && folded ? folded : nodes) ?? []) all.push(child);
    }
  }
  return all;
}
