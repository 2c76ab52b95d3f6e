import type { Row } from '../../document/blocks.ts';
import type { ObjectType } from '../../model/types.ts';

export interface PlacedRow {
  row: Row;
  path: string[];
  parentType?: ObjectType;
  /** It is found by its own name at a shorter path, or is on every page. */
  isRepeat: boolean;
  isOutput: boolean;
}

/** Some schemas spell out a recursive type in place. Past this many, only new names count. */
const mostProperties = 3000;

/**
 * The properties below a page's rows, shallowest first: those that the page shows, and those of
 * types that no earlier page led to. `reached` keeps the walk linear in the release's types.
 * On a symbol's page, the roots that are not among its `inputs` are outputs.
 */
export function placeRows(
  roots: Row[],
  reached: Set<ObjectType>,
  inputs?: Set<unknown>,
): PlacedRow[] {
  const place = (
    row: Row,
    above: Pick<PlacedRow, 'path' | 'isOutput'>,
    isRepeat: boolean,
    parentType?: ObjectType,
  ) => ({
    row,
    path: [...above.path, nameOf(row)],
    isOutput: above.isOutput || isSetByProvider(row),
    parentType,
    isRepeat,
  });
  const queue = roots.map((root) => {
    const path = /^[^.]*\(\)(?=\.)/.exec(root.anchor)?.slice() ?? [];
    return place(
      root,
      { path, isOutput: inputs?.has(root.member) === false },
      'implicit' in root.member,
    );
  });
  const onPage = new Set<ObjectType>();
  for (const parent of queue) {
    for (const { type, elsewhere, rows } of parent.row.branches) {
      if (elsewhere && reached.has(type)) continue;
      for (const child of rows()) queue.push(place(child, parent, onPage.has(type), type));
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

/** A template of another Kubernetes object has that one's `status` too. */
function isSetByProvider({ member, branches }: Row): boolean {
  return 'type' in member && (member.readOnly ?? (member.name === 'status' && branches.length > 0));
}

function nameOf({ member }: Row): string {
  return 'type' in member ? member.name : String(member.value);
}
