import { decodeHTML } from 'entities';

/** A heading with the words below it. The first section of a text has no heading. */
export interface TextSection {
  /** As written. */
  heading: string;
  depth: number;
  text: string;
  hasCode: boolean;
}

const fenceLine = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})([^`]*)$/;
const headingLine = /^(#{1,6}) +(\S.*)/;

/**
 * The words of some Markdown, without its code blocks. Parsing each description once more would
 * take longer than all the rest of indexing, and an excerpt needs no structure.
 */
export function textSections(markdown: string): TextSection[] {
  let section = { heading: '', depth: 0, lines: [] as string[], hasCode: false };
  const sections = [section];
  let fence: string | undefined;
  for (const line of markdown.split(/\r?\n|<break>/)) {
    const [, marker, tag] = fenceLine.exec(line) ?? [];
    if (fence) {
      if ((marker?.startsWith(fence) && !tag?.trim()) || line.endsWith(fence)) fence = undefined;
      continue;
    }
    const [, level, heading] = headingLine.exec(line) ?? [];
    if (marker) {
      fence = marker;
      section.hasCode = true;
    } else if (level && heading) {
      sections.push((section = { heading, depth: level.length, lines: [], hasCode: false }));
    } else {
      section.lines.push(line);
    }
  }
  return sections.map(({ lines, ...rest }) => ({ ...rest, text: plainText(lines.join('\n')) }));
}

const linkTarget = String.raw`(?:\((?:[^()\s]|\([^()\s]*\))*(?: "[^"\n]*")?\)|\[[^[\]\n]+\])`;

const blockMarkup: [RegExp, string][] = [
  [/<!--(?:(?!<!--|-->)[^])*-->|\{\/\*[^{}]*\*\/\}/g, ''],
  [/^(?:import .* from ['"].*|export const .*|\[[^[\]\n]+\]: .*|hcl|terraform|bash|sh)$/gm, ''],
  [/^import \{\n(?:[ \t].*\n|\n)*\}$/gm, ''],
  [/^[ \t]*(?:(?:[~!-]?>|[-*+]|\d+[.)]|#{1,6})[ \t]+)+(?:\[![A-Z]+\])?|^[ \t|:=>-]+$/gm, ''],
  [/\{\{%\s*ref\s[^{}]*[/:]([^{}/: ]+)\s*%\}\}/g, '$1'],
  [/\{\{%[^{}\n]*%\}\}|<\/?span\b[^<>]*>/g, ''],
  [new RegExp(String.raw`(?:!\[[^[\]]*\]|\[Reference Page\])${linkTarget}\.?`, 'g'), ''],
  [new RegExp(String.raw`(?<![\w\]])\[([^[\]]*)\]${linkTarget}`, 'g'), '$1'],
];

/** Other tags, such as `<name>`, are placeholders that the page shows. */
const tags =
  /<\/?(?:br|p|ul|ol|li|div|table|t[rdh]|details|summary|[A-Z][a-z]\w*(?= \w+=))\b[^<>]*>/g;
const inlineTags = /<\/?(?:a|b|i|em|strong|code|pre|sup)(?: [^<>]*)?>/g;
const emphasis = /(?<![\w*/])(\*{1,3}|_{1,2})(?![\s*_])([^*\n]{0,300}?[^\s*_\\])\1(?![\w*])/g;

export function plainText(markdown: string): string {
  if (!/[`*<[{|&\\\n]|\b_|^\W/.test(markdown)) return markdown.replace(/\s+/g, ' ').trim();
  const source = blockMarkup.reduce((text, [from, to]) => text.replace(from, to), markdown);
  // Code is set aside, so that emphasis may surround it and nothing within it counts as markup.
  const code: string[] = [];
  const prose = source
    .replaceAll('\uFDD0', '')
    .replace(/`+([^`]+)`+/g, (_, text: string) => (code.push(text), '\uFDD0'))
    .replace(tags, ' ')
    .replace(inlineTags, '')
    .replace(emphasis, '$2')
    .replace(/\*\*|`|^\||\|$|(?<= )\|(?= )|<(?=https?:)|\\(?=[^\w\s])/gm, '');
  code.reverse();
  return decodeHTML(prose)
    .replaceAll('\uFDD0', () => code.pop() ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

const summaryLength = 110;

export function shorten(text: string): string | undefined {
  if (text.length <= summaryLength) return text || undefined;
  return `${text.slice(0, summaryLength).replace(/ \S*$|[\uD800-\uDBFF]$/, '')}…`;
}
