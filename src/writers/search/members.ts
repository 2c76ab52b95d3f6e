import type { Row } from '../../document/blocks.ts';
import type { ObjectType } from '../../model/types.ts';

export interface PlacedRow {
  row: Row;
  path: string[];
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
export function placeRows(roots: Row[], reached: Set<ObjectType>): PlacedRow[] {
  const place = (row: Row, above: string[], isRepeat: boolean, parentType?: ObjectType) => ({
    row,
    path: [...above, nameOf(row)],
    parentType,
    isRepeat,
  });
  const queue = roots.map((root) =>
    place(root, /^[^.]*\(\)(?=\.)/.exec(root.anchor)?.slice() ?? [], 'implicit' in root.member),
  );
  const onPage = new Set<ObjectType>();
  for (const { row, path } of queue) {
    for (const { type, elsewhere, rows } of row.branches) {
      if (elsewhere && reached.has(type)) continue;
      for (const child of rows()) queue.push(place(child, path, onPage.has(type), type));
      reached.add(type);
      onPage.add(type);
    }
  }
  const names = new Set<string>();
  return queue.filter(({ row }, at) => {
    const name = nameOf(row);
    const isNew = !names.has(name);
    names.add(name);
    return isNew || at < mostProperties;
  });
}

function nameOf({ member }: Row): string {
  return 'type' in member ? member.name : String(member.value);
}
