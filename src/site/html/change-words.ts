import { decodeHTML } from 'entities/decode';
import type { Document } from '../../document/blocks.ts';
import type { ChangeRow } from '../../document/changes/blocks.ts';
import { rowText, sectionHead } from './change-rows.ts';
import { type Content, serialize } from './markup.ts';

type RowWords = [severity: string, words: string, anchor: string];

/** The words and anchors of a part of a comparison, for when it is not on the page. */
export interface PartWords {
  href: string;
  title: string;
  sections: { anchor: string; words: string; rows: RowWords[] }[];
}

/** Nothing for a page that is no part. */
export function partWordsOf({ blocks, href }: Document): PartWords[] {
  const changes = blocks.find((block) => block.kind === 'changes');
  if (!changes?.part) return [];
  const sections = changes.sections.map((section) => {
    const ofRow = (row: ChangeRow): RowWords => [
      row.change.severity,
      wordsOf([row.name, rowText(row)]),
      row.anchor,
    ];
    const words = wordsOf([section.name, sectionHead(section)]);
    return { anchor: section.anchor, words, rows: [...section.rows, ...section.folded].map(ofRow) };
  });
  return [{ href, title: changes.part.title, sections }];
}

/** Taken from the markup, so that a word is found in another part just when it is in that part. */
function wordsOf(pieces: (Content | Content[])[]): string {
  const html = pieces.flat(2).map(serialize).join(' ');
  const text = decodeHTML(html.replace(/<[^>]*>/g, '')).toLowerCase();
  return [...new Set(text.split(/\s+/))].join(' ');
}
