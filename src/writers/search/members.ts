import { isImplicitOutput } from '../../model/implicit-outputs.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ObjectType } from '../../model/types.ts';
import { Claims } from '../../routes/names.ts';
import { createChildNodes, type PropertyNode } from '../../routes/property-tree.ts';

export interface PlacedProperty {
  property: Property;
  path: string[];
  anchor: string;
  parentType?: ObjectType;
  /** It is found by its own name at a shorter path, or is on every page. */
  isRepeat: boolean;
}

/** Some schemas spell out a recursive type in place. Past this many, only new names count. */
const mostProperties = 3000;

/**
 * The properties below a page's rows, shallowest first: those that the page shows, and those of
 * types that no earlier page led to. `reached` keeps the walk linear in the release's types.
 */
export function placeProperties(
  release: Release,
  roots: PropertyNode[],
  reached: Set<ObjectType>,
): PlacedProperty[] {
  const place = (node: PropertyNode, above: string[], isRepeat: boolean, type?: ObjectType) => ({
    ...node,
    path: [...above, node.property.name],
    parentType: type,
    isRepeat,
  });
  const queue = roots.map((root) =>
    place(
      root,
      /^[^.]*\(\)(?=\.)/.exec(root.anchor)?.slice() ?? [],
      isImplicitOutput(root.property),
    ),
  );
  const onPage = new Set<ObjectType>();
  for (const { branches, anchor, path } of queue) {
    for (const { type, nodes } of branches) {
      if (!nodes && reached.has(type)) continue;
      const rows = nodes ?? createChildNodes(release, type.properties, anchor, Claims.ofAnchors());
      for (const row of rows) queue.push(place(row, path, onPage.has(type), type));
      reached.add(type);
      onPage.add(type);
    }
  }
  const names = new Set<string>();
  return queue.filter(({ property: { name } }, at) => {
    const isNew = !names.has(name);
    names.add(name);
    return isNew || at < mostProperties;
  });
}
