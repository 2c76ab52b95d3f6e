import type { RootContent } from 'mdast';
import type { Branch, Row } from '../../document/blocks.ts';
import { variantIn } from '../../document/text.ts';
import { gather } from '../../model/maps.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { withAnchor } from '../../routes/names.ts';
import { badgeOf, type Context, factLines, linkOf, spelled, stacked } from './context.ts';
import {
  anchor,
  codeList,
  heading,
  inlineCode,
  joined,
  type Line,
  link,
  list,
  paragraphOf,
  strong,
} from './nodes.ts';
import { deprecationNodes, descriptionNodes } from './prose.ts';

/** Something with a name and an anchor in a list, such as a property or a change. */
export interface Item {
  anchor: string;
  name: Line;
  /** A few words each. */
  traits: Line[];
  body: RootContent[];
}

export function itemNodes(items: Item[], context: Context): RootContent[] {
  if (context.rowsAreHeadings) {
    // Tables of contents end at depth 3.
    const depth = Math.max(context.depth + 1, 4);
    return items.flatMap((item) => [
      heading(depth, item.name, item.anchor),
      ...paragraphOf(joined(item.traits)),
      ...item.body,
    ]);
  }
  return list(
    items.map((item) => [
      paragraph([anchor(item.anchor), ...joined([[strong(item.name)], ...item.traits])]),
      ...item.body,
    ]),
  );
}

/** Objects that lie deeper get lower headings, which keeps them out of tables of contents. */
const levelsInContents = 2;

/** The rows, and a section for each object below them that the page has not listed yet. */
export function rowNodes(
  rows: Row[],
  context: Context,
  above: string[] = [],
): [rows: RootContent[], sections: RootContent[]] {
  const below: (() => RootContent[])[] = [];
  const depthOf = (level: number) =>
    context.depth + Math.min(level, 1) + (level > levelsInContents ? 1 : 0);

  function branchLink(row: Row, branch: Branch, name: string): Line {
    const labels = branch.labels.map((label) => spelled(label, context));
    const as = labels.length > 0 ? [text(' for '), ...codeList(labels)] : [];
    const count = text(branch.size);
    const key = branch.rows()[0]?.head();
    const listed = key && context.sections.get(key);
    if (listed) {
      const words = [count, text(', as in '), inlineCode(listed.path)];
      return [...link(withAnchor('', listed.anchor), words), ...as];
    }
    // Where only headings can be anchors, a folded type keeps its rows.
    const elsewhere =
      branch.foldedAnchors && context.rowsAreHeadings ? undefined : branch.elsewhere;
    if (elsewhere !== undefined || !key) return [...link(elsewhere, [count]), ...as];

    const at = row.branches.indexOf(branch);
    const steps = [...above, name];
    const path = steps.join('.');
    const section = { anchor: `${row.anchor}:properties${at > 0 ? `:${at + 1}` : ''}`, path };
    context.sections.set(key, section);
    const title = [inlineCode(path), text(' properties'), ...as];
    below.push(() => [
      heading(depthOf(steps.length), title, section.anchor),
      paragraph([text('Back to '), ...link(withAnchor('', row.anchor), [inlineCode(name)])]),
      ...rowNodes(branch.rows(), context, steps).flat(),
    ]);
    return [...link(withAnchor('', section.anchor), [count]), ...as];
  }

  const items = rows.map((row): Item => {
    const head = row.head();
    const name = spelled(head.name, context);
    const type = (variantIn(head.type, context.languages[0]) ?? []).filter(
      (piece) => piece.text !== '',
    );
    // A link to a field of a folded type lands on the row that leads to it.
    const folded = context.rowsAreHeadings
      ? []
      : gather(row.branches, (branch) => branch.foldedAnchors?.() ?? []);
    return {
      anchor: row.anchor,
      name: [inlineCode(name)],
      traits: [
        [...folded.map(anchor), ...typeLine(type)],
        ...head.badges.map(badgeOf),
        ...row.branches.map((branch) => branchLink(row, branch, name)),
        ...row.milestones.map((milestone) => linkOf(milestone, context)),
      ],
      body: [
        ...deprecationNodes(row.deprecation, context),
        ...descriptionNodes(row.description, context),
        ...stacked(factLines(head.facts, context)),
      ],
    };
  });
  const own = itemNodes(items, { ...context, depth: depthOf(above.length) });
  return [own, gather(below, (section) => section())];
}

/** Neighbours with the same link are one piece, since code spans that touch would run together. */
function typeLine(pieces: { text: string; href?: string }[]): Line {
  const merged: typeof pieces = [];
  for (const piece of pieces) {
    const last = merged.at(-1);
    if (last && last.href === piece.href) last.text += piece.text;
    else merged.push({ ...piece });
  }
  return gather(merged, ({ text: words, href }) => link(href, [inlineCode(words)]));
}
