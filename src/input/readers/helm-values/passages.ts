// Tells the prose of a comment from the YAML that is commented out in it.
import { indentOf } from '../../../model/text.ts';

export interface CommentLine {
  /** The column of its `#`. */
  column: number;
  /** Without the `#` signs and the space after them. */
  text: string;
}

export interface Passage {
  isYaml: boolean;
  lines: CommentLine[];
}

const entry = /^\s*(?:- +)*["']?([\w./-]+)["']?:(?:\s+(.*))?$/;
/** These look like keys, but open a remark. */
const label =
  /^(?:refs?|references?|see|notes?|examples?|e\.?g\.?|i\.?e\.?|ex|defaults?|docs?|todo|warning|important|deprecated|info|https?)$/i;
const rule = /^\s*[-=*#_~+ ]{3,}$/;
/** Authors often end a sentence with its line alone, and Markdown would run it into the next. */
const unmarkedEnd =
  /(?<=[^\s.:,])\n(?=(?:If|When|Must|Set|Use[ds]?|Useful|This|The|Requires|Defaults?|See|Note|Example|E\.g)\b|[Rr]ef[:.]|e\.g)/g;
/** At the end of a comment, it announces an example that is missing or stands elsewhere. */
const emptyPromise =
  /(?:^|(?<=[.)])\s+|[,;]\s+|\n)(?:(?:for |an )?examples?:|such as:?)$|(?:^|[,;]?\s+)e\.?g[.:]*$/i;
const boilerplate =
  /^(?:Default values for |This is a YAML-formatted file|Declare (?:variables|name\/value pairs) to be passed|yaml-language-server:|yamllint |renovate:|Copyright |SPDX-)/;

function startsYaml(text: string): boolean {
  const [, name, value = ''] = entry.exec(text) ?? [];
  if (name === undefined)
    return /^\s*- +(?:\S+|["'{].*)$/.test(text) && !/^\s*- +(?:[`[]|http)/.test(text);
  if (label.test(name) || /^[A-Z][a-z]+$/.test(name)) return false;
  return /^["'[{]/.test(value) || value.replace(/ #.*/, '').split(' ').length < 4;
}

function continuesYaml({ lines: [first] }: Passage, { column, text }: CommentLine): boolean {
  if (!first || !text) return false;
  const isDeeper = column + indentOf(text) > first.column + indentOf(first.text);
  return isDeeper || /^\s*(?:- |[\]}],?$)/.test(text);
}

export function passagesOf(lines: CommentLine[]): Passage[] {
  const passages: Passage[] = [];
  let isFenced = false;
  for (const line of lines) {
    const last = passages.at(-1);
    if (line.text.trimStart().startsWith('```')) isFenced = !isFenced;
    const isYaml =
      !isFenced && ((last?.isYaml === true && continuesYaml(last, line)) || startsYaml(line.text));
    if (last?.isYaml === isYaml) last.lines.push(line);
    else passages.push({ isYaml, lines: [line] });
  }
  return passages;
}

/** The key that commented-out YAML starts with. */
export function firstKeyOf({ lines: [first] }: Passage): string | undefined {
  return first?.text.trimStart().startsWith('-') ? undefined : entry.exec(first?.text ?? '')?.[1];
}

/** Whether prose announces the YAML that follows it. */
export function announces(passage: Passage | undefined): boolean {
  const last = passage?.lines.findLast(({ text }) => text)?.text ?? '';
  return /:$|\be\.?g\.?$|^examples?\b|\bexample\.?$/i.test(last);
}

export function yamlOf({ lines }: Passage): string {
  const texts = lines.map(({ column, text }) => ' '.repeat(column) + text);
  const margin = texts.reduce((least, text) => Math.min(least, indentOf(text)), Infinity);
  return texts.map((text) => text.slice(margin)).join('\n');
}

export function markdownOf(passages: Passage[]): string | undefined {
  const blocks = passages.map((passage) => {
    if (passage.isYaml) return `~~~yaml\n${yamlOf(passage)}\n~~~`;
    const texts = passage.lines.map(({ text }) => (rule.test(text) ? '' : text));
    return texts
      .filter((text) => !boilerplate.test(text))
      .join('\n')
      .replace(unmarkedEnd, '\n\n')
      .trim();
  });
  return blocks.filter(Boolean).join('\n\n').replace(emptyPromise, '').trimEnd() || undefined;
}
