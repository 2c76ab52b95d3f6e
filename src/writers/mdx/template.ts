import { dump } from 'js-yaml';
import type { ReleaseDocument } from '../../document/index.ts';
import { tagOf } from '../../document/templates/layout.ts';
import { toMdx } from './prose.ts';

/** The page for an author to copy: its headings, and a tag for all that comes from the schema. */
export function templateOf({ identity, summary, layout }: ReleaseDocument): string {
  const { title, ...rest } = identity();
  const values = Object.entries<string | undefined>({ title, description: summary, ...rest });
  // One line for each value, so that no value can end the front matter.
  const lines = values.flatMap(([key, value]) =>
    value === undefined ? [] : dump({ [key]: value.replace(/\s+/g, ' ') }, { lineWidth: -1 }),
  );
  const body = layout.map((piece) => {
    if (piece.kind === 'group' || piece.kind === 'part') return tagOf(piece);
    if (piece.kind !== 'heading')
      throw new Error(`A block of the kind "${piece.kind}" has no tag.`);
    return toMdx([{ type: 'heading', depth: piece.depth, children: piece.nodes }], () => '');
  });
  return `${[`---\n${lines.join('')}---`, ...body].join('\n\n')}\n`;
}
