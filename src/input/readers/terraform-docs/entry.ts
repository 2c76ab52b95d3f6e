import { indentOf } from '../../../model/text.ts';
import { isDeprecation, marksIn, remarksAmong, typeMark } from './marks.ts';
import { fencesOfLines } from '../../../prose/source/fences.ts';

/** A list item about an argument or attribute: `` * `name` - (Optional) Text ``. */
export interface Entry {
  kind: 'entry';
  line: number;
  indent: number;
  /** A path each, as one item can be about several: `` `a.0.b`, `c` ``. */
  paths: string[][];
  /** The bullet and the names, as written. */
  head: string;
  /** The lines that follow the head, and the entries nested among them. */
  parts: (string | Entry)[];
}

const name = String.raw`[A-Za-z_][\w.*#/\[\]-]*`;
const quoted = String.raw`(?:\*\*)?\[?\`${name}\`(?:\]\(#[^)\s]*\))?(?:\*\*)?`;
const anchor = String.raw`(?:<a [^<>]*>(?:</a>)? ?)?`;
const entryHead = new RegExp(
  String.raw`^( *)(?:[-*+]|\d+\.) +${anchor}(${quoted}(?:(?:, | ?/ ?|,? (?:or|and) )${quoted})*(?=$|[\s:(–—-])` +
    String.raw`|(?:\*\*)?[a-z][\w\\]*(?:\*\*)?(?=[ :–—-]+\((?:Optional|Required|String|Number|Boolean)))`,
);

export function readEntry(text: string, line: number): Entry | undefined {
  const [head, indent = '', names = ''] = entryHead.exec(text) ?? [];
  if (head === undefined) return undefined;
  const paths = (names.includes('`') ? codeSpansIn(names) : [names.replace(/[*\\]/g, '')]).map(
    pathOf,
  );
  const parts = [text.slice(head.length)];
  return { kind: 'entry', line, indent: indent.length, paths, head, parts };
}

export function codeSpansIn(text: string): string[] {
  return Array.from(text.matchAll(/`([^`\n]+)`/g), ([, code = '']) => code);
}

/** `rule.0.name`, `rule[*].name`, `rule.#.name` and `rule/name` are all `rule.name`. */
export function pathOf(dotted: string): string[] {
  return dotted
    .replace(/\[[^[\]]*\]/g, '')
    .split(/[./]/)
    .filter((step) => !/^(?:\d*|[*#N])$/.test(step));
}

export function childrenOf({ parts }: Entry): Entry[] {
  return parts.filter((part) => typeof part !== 'string');
}

/** The item as it was written, but for the nested entries that `omitted` holds. */
export function sourceOf(entry: Entry, omitted?: ReadonlySet<Entry>): string {
  return entry.head + linesOf(entry, omitted).join('\n');
}

function linesOf({ parts }: Entry, omitted?: ReadonlySet<Entry>): string[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string') return part;
    return omitted?.has(part) ? [] : sourceOf(part, omitted).split('\n');
  });
}

const leadingMarks = /^`?\(((?:[^()]|\([^()]*\)){1,300})\)`?/;
const separator = /^[\s:–—-]*[\s:–—]|^-(?=[(A-Z]|$)/;

/** The words in brackets that open an entry, and its text without those that a schema also has. */
export function wordsOf(entry: Entry, omitted?: ReadonlySet<Entry>) {
  const [first = '', ...rest] = linesOf(entry, omitted);
  let text = [first, ...dedent(rest)].join('\n').trimEnd().replace(separator, '');
  const marks: string[] = [];
  const remarks: string[] = [];
  // There can be several brackets, as in `(Optional) (String)`.
  for (let found = leadingMarks.exec(text); found; found = leadingMarks.exec(text)) {
    const own = marksIn(found[1] ?? '');
    const ownRemarks = remarksAmong(own);
    const isText = ownRemarks.length === own.length;
    if (!isText || marks.length === 0 || own.some(isDeprecation)) marks.push(...own);
    if (isText && !own.some(isDeprecation)) break;
    remarks.push(...ownRemarks);
    text = text
      .slice(found[0].length)
      .replace(/^[.,]\s/, '')
      .replace(separator, '');
  }
  return { marks, text: remarks.length > 0 ? `(${remarks.join(', ')}) ${text}`.trim() : text };
}

/** Whether it says that it is an argument, where other items list values. */
export function isMarked(entry: Entry): boolean {
  const { marks } = wordsOf(entry);
  return marks.some(
    (mark) => /^`?(?:optional|required|output|computed)\b/i.test(mark) || typeMark.test(mark),
  );
}

/** Authors indent at will, and four spaces after a blank line would make a paragraph code. */
function dedent(lines: string[]): string[] {
  let margin: number | undefined;
  const fences = fencesOfLines(lines);
  let isInList = false;
  return lines.map((line, index) => {
    if (!line.trim()) return '';
    const indent = indentOf(line);
    const isBullet = /^ *(?:[-*+]|\d+\.) /.test(line);
    // Code keeps the margin of the line that opens its fence.
    if (!fences[index] || fences[index] !== fences[index - 1]) {
      if (indent <= (margin ?? 0) && !isBullet && !lines[index - 1]?.trim()) isInList = false;
      margin = isInList ? Math.min(margin ?? indent, indent) : indent;
      isInList ||= isBullet;
    }
    return line.slice(Math.min(margin ?? 0, indent));
  });
}
