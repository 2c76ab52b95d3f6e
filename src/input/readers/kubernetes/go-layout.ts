import { fencesOfLines } from '../../../prose/source/fences.ts';

const listItem = /^\s*(?:[*+-]|\d+[.)])\s/;
const indented = /^(?:\t| {2})/;
const yamlKey = /^[a-z][\w./-]*:(?: |$)/;

/** The bullets of a list that lost its line breaks. A dash between words is no bullet. */
const inlineBullets = [
  { first: /(?:^|(?<=[.:]) )\* (?=[a-z"'`])/i, next: / (?=\* [a-z"'`])/i },
  { first: /(?:^|(?<=[.:]) )- (?=[a-z"'`])/i, next: /(?<=[.:;,]) (?=- [a-z"'`])/i },
];

/** Marks up the lists and samples that Markdown would run into the paragraph before them. */
export function restoreLayout(lines: string[]): string[] {
  const blocks: string[][] = [];
  const fences = fencesOfLines(lines);
  // A block ends before a fence as it does before a blank line.
  const prose = lines.map((line, at) => (fences[at] ? '' : line));
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? '';
    const block = blockAt(prose, at);
    if (block.length > 0) blocks.push(markUp(block));
    else blocks.push(fences[at] || indented.test(line) ? [line] : splitInlineList(line));
    at += block.length || 1;
  }
  return blocks.flat();
}

/** The lines of a sample or an indented list that starts here; none when nothing does. */
function blockAt(lines: string[], start: number): string[] {
  const [previous = '', first = ''] = [lines[start - 1], lines[start]];
  const yaml = yamlAt(lines, start);
  if (yaml.length > 0) return yaml;
  const isJson = first === '{';
  const isIntroduced =
    /^\S/.test(previous) &&
    !listItem.test(previous) &&
    previous.endsWith(':') &&
    indented.test(first);
  if (!isJson && !isIntroduced) return [];
  let end = start + 1;
  while (indented.test(lines[end] ?? '')) end++;
  if (!isJson) return lines.slice(start, end);
  return lines[end] === '}' ? lines.slice(start, end + 1) : [];
}

/** A sample whose top keys stand at the margin. Only its nesting tells it from prose. */
function yamlAt(lines: string[], start: number): string[] {
  const previous = lines[start - 1] ?? '';
  const mayStart = /(?:^|[.:])$/.test(previous) && !yamlKey.test(previous.replace(/^\w+:$/, ''));
  if (!mayStart || !yamlKey.test(lines[start] ?? '')) return [];
  const belongs = (line = '') => yamlKey.test(line.replace(/^- /, '')) || indented.test(line);
  let end = start + 1;
  while (belongs(lines[end])) end++;
  const block = lines.slice(start, end);
  const isValue = (line = '') =>
    indented.test(line) &&
    (previous.endsWith(':') || yamlKey.test(line.replace(/^\s+(?:- )?/, '')));
  const nests = block.some((line, at) => {
    const next = block[at + 1] ?? '';
    // An item's text may wrap, so only a second key makes it an object.
    return line.startsWith('- ')
      ? indented.test(next) && yamlKey.test(next.trimStart())
      : /^\S+:$/.test(line) && isValue(next);
  });
  return nests ? block : [];
}

function markUp(block: string[]): string[] {
  const [first = ''] = block;
  const margin = first.slice(0, first.length - first.trimStart().length);
  const lines = block.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line));
  return listItem.test(first) ? lines : ['```', ...lines, '```'];
}

function splitInlineList(line: string): string[] {
  for (const { first, next } of inlineBullets) {
    const start = first.exec(line)?.index;
    if (start === undefined) continue;
    const items = line.slice(start).trim().split(next);
    if (items.length > 1) return start > 0 ? [line.slice(0, start), ...items] : items;
  }
  return [line];
}
