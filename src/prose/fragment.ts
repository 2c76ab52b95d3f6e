import type { RootContent } from 'mdast';
import type { ProseContext } from './context.ts';
import { asBoldParagraph } from './headings.ts';
import { paragraph, text } from './nodes.ts';
import { parseProse } from './parse.ts';

/** Anything that could be more than one line of words. An underscore inside a word is not. */
const markup = /^[^a-z(]|[\p{Cc}\\`*~[<&{@\uFDD0\uFDD1]|:\/\/|www\.|[^a-z\d]_/iu;

/** A short text, such as a property's description, that has no place in the page's outline. */
export function parseFragment(description: string, context: ProseContext): RootContent[] {
  const trimmed = description.trim();
  if (trimmed === '') return [];
  if (!markup.test(trimmed)) return [paragraph([text(trimmed)])];
  return parseProse(trimmed, context).map((node) =>
    node.type === 'heading' ? asBoldParagraph(node) : node,
  );
}
