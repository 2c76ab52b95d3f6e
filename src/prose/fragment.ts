import type { RootContent } from 'mdast';
import type { ProseContext } from './context.ts';
import { asBoldParagraph } from './headings.ts';
import { exceededLimit } from './limits.ts';
import { paragraph, text } from './nodes.ts';
import { parseProse } from './parse.ts';
import { keepLineBreaks } from './source/line-breaks.ts';

/** Anything that could be more than one line of words. An underscore inside a word is not. */
const markup = /^[^a-z(]|[\p{Cc}\\`*~[<&{@\uFDD0\uFDD1]|:\/\/|www\.|[^a-z\d]_/iu;

/** One that holds nothing of what the steps before the parser look for. */
const codeSpan = /(?<![`\w])`([\w.:/=*"-](?:[\w .,:/=*"()-]*[\w.:/=*")-])?)`(?![`\w])/g;

const wrappedLine = /(?<=[\w.,)])\n(?=[a-z])/gi;

/** A short text, such as a property's description, that has no place in the page's outline. */
export function parseFragment(description: string, context: ProseContext): RootContent[] {
  const trimmed = description.trim();
  if (trimmed === '') return [];
  // Most texts are words and code spans, for which a parser is a hundred times slower.
  const pieces = trimmed.split(codeSpan);
  const lines = context.isPlainText ? keepLineBreaks(trimmed) : trimmed;
  const isWords = !markup.test(lines.replace(codeSpan, 'x').replace(wrappedLine, ' '));
  if (isWords && !exceededLimit(trimmed)) {
    const nodes = pieces.map((value, at) =>
      at % 2 === 0 ? text(value) : ({ type: 'inlineCode', value } as const),
    );
    return [paragraph(nodes.filter(({ value }) => value !== ''))];
  }
  return parseProse({ description: trimmed }, context).nodes.map((node) =>
    node.type === 'heading' ? asBoldParagraph(node) : node,
  );
}
