import type { Link, PhrasingContent, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import type { ProseContext } from '../context.ts';
import { element } from '../nodes.ts';

/** Such as "Reference Page" and "Cron Job Reference Page". */
const referenceLabel = /\breference page$/i;

/** Sends claimed URLs to their place on this site, and marks reference links as such. */
export function followReferences(tree: Root, context: ProseContext): void {
  visit(tree, 'link', (link, index = 0, parent) => {
    if (!parent || !/^https?:/i.test(link.url)) return undefined;
    const siblings = parent.children as PhrasingContent[];
    const url = context.followAddress ? context.followAddress(link.url) : link.url;
    const isReference = referenceLabel.test(toString(link).trim());
    if (url !== undefined) {
      const followed: Link = { ...link, url };
      siblings[index] = isReference
        ? element('span', [followed], { class: 'reference-link' })
        : followed;
      return ['skip', index + 1];
    }
    const kept = isReference && dropSentence(siblings, index) ? [] : link.children;
    siblings.splice(index, 1, ...kept);
    return ['skip', index];
  });
}

/**
 * If the link is a sentence by itself, takes away its full stop. After a mere title, as in
 * "Lifecycle Reference Page.", it can go too. Within a sentence, its words are needed.
 */
function dropSentence(siblings: PhrasingContent[], index: number): boolean {
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  const opens = !before || /[.!?)\n]$/.test(toString(before).replace(/ $/, ''));
  const closes = !after || (after.type === 'text' && /^(?:\.(?!\S)|\n)/.test(after.value));
  if (closes && !opens && index === 1 && before.type === 'text' && isTitle(before.value)) {
    before.value = before.value.trimEnd();
    return true;
  }
  if (!opens || !closes) return false;
  if (after?.type === 'text') after.value = after.value.replace(/^\./, '');
  return true;
}

/** Whether the last sentence so far has only capitalized words, and does not point at the link. */
function isTitle(text: string): boolean {
  const words = (text.split(/[.!?]\s/).at(-1) ?? '').trim().split(/\s+/);
  const pointer = /^(?:See|Visit|Read|Check|Consult|The)$/;
  return words.every((word) => /^\p{Lu}[\p{L}\p{N}]*$/u.test(word) && !pointer.test(word));
}
