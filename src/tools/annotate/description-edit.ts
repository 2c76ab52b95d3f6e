import { earlierUrl } from '../../model/annotation.ts';
import { unicodeEscape } from '../../model/text.ts';
import type { Entry, Layout, Range, WrittenText } from './layout.ts';
import { linkTo } from './link.ts';

export interface Edit extends Range {
  content: string;
}

export interface SourceText {
  text: string;
  isJson: boolean;
  lineEnd: string;
}

/** Something whose description is to end with a link. */
export interface Annotation {
  owner: Layout;
  /** What readers of the file take for its description, which may be written elsewhere. */
  description: string;
  url: string;
  /** What goes between a description and the link. */
  breakAfter: (description: string) => string;
}

/** The smallest edit that does it, in the style in which the description is written. */
export function editDescription(source: SourceText, annotation: Annotation): Edit {
  const { owner, description, url } = annotation;
  const entry = owner.description;
  const quoted = () => quote(annotated(annotation));
  if (!entry) return addEntry(source, owner, quoted());
  if (entry.alias) return { ...entry.alias, content: quoted() };

  const { value } = entry;
  const earlier = earlierUrl(description);
  const isInPlace = value?.text === description && description !== '';
  const edit =
    isInPlace &&
    (earlier
      ? replaceUrl(source, value, earlier, url)
      : appendLink(source, entry.key, value, annotation));
  return edit || replaceValue(source, entry, quoted());
}

/** In one pass, as copying the text for each of thousands of edits would take minutes. */
export function applyEdits(text: string, edits: Edit[]): string {
  let done = 0;
  const pieces = edits
    .toSorted((left, right) => left.start - right.start)
    .flatMap(({ start, end, content }) => {
      const kept = text.slice(done, start);
      done = end;
      return [kept, content];
    });
  return pieces.join('') + text.slice(done);
}

function insert(at: number, content: string): Edit {
  return { start: at, end: at, content };
}

function annotated({ description, url, breakAfter }: Annotation): string {
  const earlier = earlierUrl(description);
  if (!earlier) return description + breakAfter(description) + linkTo(url);
  return description.slice(0, description.lastIndexOf(linkTo(earlier))) + linkTo(url);
}

/** Valid in JSON and in YAML, which allows fewer characters as they are. */
function quote(value: string): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    unicodeEscape,
  );
}

function replaceUrl(
  { text }: SourceText,
  value: Range,
  old: string,
  url: string,
): Edit | undefined {
  const at = text.slice(value.start, value.end).lastIndexOf(old);
  if (at < 0) return undefined;
  return { start: value.start + at, end: value.start + at + old.length, content: url };
}

function appendLink(
  { text, isJson, lineEnd }: SourceText,
  key: Range,
  value: WrittenText,
  { owner, url, breakAfter }: Annotation,
): Edit | undefined {
  const { style } = value;
  if (style === 'double') {
    return insert(value.end - 1, quote(breakAfter(value.text) + linkTo(url)).slice(1, -1));
  }
  // Within braces, the link's bracket would open a list.
  if (isJson || (owner.hasBraces && style === 'plain')) return undefined;

  const isBlock = style === 'literal' || style === 'folded';
  const gap = breakAfter(isBlock ? value.text.trimEnd() : value.text);
  const margin = ' '.repeat(isBlock ? value.indent : columnOf(text, key.start) + 2);
  const indented = (lines: string) =>
    lines
      .split('\n')
      .map((line, at) => (at > 0 && line ? margin + line : line))
      .join(lineEnd);
  const end = isBlock ? contentEnd(text, value) : value.end - Number(style === 'single');
  if (style === 'literal') return insert(end, indented(gap + linkTo(url)));
  // These styles fold away the first line break of a run, and the space around it.
  const canFold = gap === '\n\n' && (isBlock || !/\s$/.test(value.text));
  return canFold ? insert(end, indented(`\n${gap}${linkTo(url)}`)) : undefined;
}

function replaceValue({ text }: SourceText, { key, value }: Entry, content: string): Edit {
  const afterColon = text.indexOf(':', key.end) + 1;
  if (!value || value.start < 0) {
    return { start: afterColon, end: afterColon, content: ` ${content}` };
  }
  const isBlock = value.style === 'literal' || value.style === 'folded';
  return isBlock
    ? { start: afterColon, end: contentEnd(text, value), content: ` ${content}` }
    : { start: value.start, end: value.end, content };
}

/** Before the first key, set out as that one is. */
function addEntry({ text, isJson, lineEnd }: SourceText, owner: Layout, value: string): Edit {
  if (!owner.hasBraces) {
    const margin = ' '.repeat(columnOf(text, owner.start));
    return insert(owner.start, `description: ${value}${lineEnd}${margin}`);
  }
  const first = owner.firstKey;
  const isTight = isJson && first && !/\s/.test(text.charAt(first.end + 1));
  const entry = `${isJson ? '"description"' : 'description'}:${isTight ? '' : ' '}${value}`;
  const inside = owner.start + 1;
  if (!first) return insert(inside, entry);
  const space = text.slice(inside, first.start);
  if (space.trim() !== '' || space === '') return insert(inside, `${entry},${isTight ? '' : ' '}`);
  return insert(first.start, `${entry},${space}`);
}

/** Where a block's last line that holds anything ends. */
function contentEnd(text: string, block: Range): number {
  let end = block.end;
  while (/\s/.test(text.charAt(end - 1))) end--;
  while (/[ \t]/.test(text.charAt(end))) end++;
  return end;
}

function columnOf(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !'\r\n'.includes(text.charAt(start - 1))) start--;
  return offset - start;
}
