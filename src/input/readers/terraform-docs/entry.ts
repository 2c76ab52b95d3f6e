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

const name = String.raw`[A-Za-z_][\w.*#\[\]-]*`;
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

/** `rule.0.name`, `rule[*].name` and `rule.#.name` are all `rule.name`. */
export function pathOf(dotted: string): string[] {
  return dotted
    .replace(/\[[^[\]]*\]/g, '')
    .split('.')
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

/** A type as tfplugindocs writes it. */
export const typeMark =
  /^(?:(?:List|Set|Map) of )*(?:String|Number|Bool(?:ean)?|Dynamic|Object|Tuple|(?:Block|Attributes?)(?: List| Set| Map)?)$/;
const flagMark = /^(?:optional|required|computed|output|read-only|sensitive|variadic|nullable)$/i;
const generatedMark = /^(?:M(?:in|ax): \d+|Deprecated|\[?Write-only(?:\]\(\S+\))?)$/;
const leadingMarks = /^`?\(((?:[^()]|\([^()]*\)){1,300})\)`?/;
const separator = /^[\s:–—-]*[\s:–—]|^-(?=[(A-Z]|$)/;

/** The words in brackets that open an entry, and its text without those that a schema also has. */
export function wordsOf(entry: Entry, omitted?: ReadonlySet<Entry>) {
  const [first = '', ...rest] = linesOf(entry, omitted);
  const whole = [first, ...dedent(rest)].join('\n').trimEnd().replace(separator, '');
  const [opening = '', inside] = leadingMarks.exec(whole) ?? [];
  const marks = inside === undefined ? [] : marksIn(inside);
  const isTyped = marks.some((mark) => typeMark.test(mark));
  const others = marks.filter(
    (mark) =>
      !flagMark.test(mark) && !typeMark.test(mark) && !(isTyped && generatedMark.test(mark)),
  );
  if (others.length === marks.length) return { marks, text: whole };
  const text = whole
    .slice(opening.length)
    .replace(/^[.,]\s/, '')
    .replace(separator, '');
  return { marks, text: others.length > 0 ? `(${others.join(', ')}) ${text}`.trim() : text };
}

const shortTypes = new Map([
  ['string', 'String'],
  ['int', 'Number'],
  ['integer', 'Number'],
  ['bool', 'Boolean'],
  ['boolean', 'Boolean'],
]);

/** Also reads the style of Vault's and Nomad's manuals: `string: <required>` and `int: 5`. */
function marksIn(inside: string): string[] {
  const [, short = '', value] = /^`?([\w[\]]+)(?:: ?([^`]+))?`?$/.exec(inside) ?? [];
  const type = shortTypes.get(short);
  if (value === '<required>') return [type ?? short, 'Required'];
  if (value === '<optional>') return [type ?? short, 'Optional'];
  if (type && value === undefined) return [type];
  if (type && /^(?:"[^"]*"|\d+|true|false)$/.test(value ?? '')) {
    return [type, 'Optional', `default: \`${value}\``];
  }
  return inside.split(/[,;]\s+/).map((mark) => mark.trim());
}

/** Whether it says that it is an argument, where other items list values. */
export function isMarked(entry: Entry): boolean {
  const { marks } = wordsOf(entry);
  return marks.some(
    (mark) => /^`?(?:optional|required|output|computed)\b/i.test(mark) || typeMark.test(mark),
  );
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Authors indent at will, and four spaces after a blank line would make a paragraph code. */
function dedent(lines: string[]): string[] {
  let margin: number | undefined;
  let isFenced = false;
  let isInList = false;
  return lines.map((line, index) => {
    if (!line.trim()) return '';
    const indent = indentOf(line);
    const isBullet = /^ *(?:[-*+]|\d+\.) /.test(line);
    const isFence = /^ *(?:```|~~~)/.test(line);
    if (!isFenced) {
      if (indent <= (margin ?? 0) && !isBullet && !lines[index - 1]?.trim()) isInList = false;
      margin = isInList ? Math.min(margin ?? indent, indent) : indent;
      isInList ||= isBullet;
    }
    if (isFence) isFenced = !isFenced;
    return line.slice(Math.min(margin ?? 0, indent));
  });
}
