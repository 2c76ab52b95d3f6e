// What `<pre>` holds is no Markdown, so it is taken from the source and not from the parser.
import type { RootContent } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import { restore } from '../markdown.ts';
import { paragraph } from '../nodes.ts';
import type { Build, Tag } from './html-tags.ts';

/** Any other tag, and one without its partner, is a placeholder such as `<name>`. */
const styled = /<(a|b|code|em|font|i|kbd|samp|span|strong|tt|u|var)(?:\s[^<>]*)?>(.*?)<\/\1>/gis;
const containerMarks = /^(?:[ \t>]|[-*+] |\d+[.)] )*/;

export function preformattedBlock(markdown: string): Build {
  return (children, opening, closing) => {
    // The code of a fence has been lifted out of the source.
    if (children.some((node) => node.type === 'code' && node.meta))
      return [paragraph([]), ...children, paragraph([])];
    const value = textBetween(markdown, opening, closing).replace(/&#?\w+;/g, decodeString);
    return { type: 'code', value };
  };
}

/** For a cell of a Markdown table, which holds no blocks and does read escapes. */
export function preformattedLines(markdown: string): Build {
  return (_, opening, closing) =>
    decodeString(textBetween(markdown, opening, closing))
      .split('\n')
      .flatMap((line): RootContent[] => {
        const value = line.replace(/^ +/, (indent) => '\u00A0'.repeat(indent.length));
        return value ? [{ type: 'break' }, { type: 'inlineCode', value }] : [{ type: 'break' }];
      })
      .slice(1);
}

function textBetween(markdown: string, opening: Tag, closing: Tag): string {
  const [start = 0, end] = [opening.position?.end.offset, closing.position?.start.offset];
  const firstLine = markdown.slice(markdown.lastIndexOf('\n', start - 1) + 1, start);
  const margin = containerMarks.exec(firstLine)?.[0].length ?? 0;
  const written = markdown
    .slice(start, end)
    .replace(new RegExp(`\n[ \t>]{0,${margin}}`, 'g'), '\n');
  const lines = unstyled(restore(written)).split(/<br\s*\/?>\n?|\n/i);
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

function unstyled(html: string): string {
  return html.replace(styled, (_element, _name, inner: string) => unstyled(inner));
}
