// The conventions of helm-docs, Bitnami's generator and cert-manager's helm-tool, and plain comments.
import type { JsonValue } from '../../../model/property.ts';
import { indentOf } from '../../../model/text.ts';
import { defined } from '../defined.ts';
import { isRecord } from '../documents/values.ts';
import type { Note } from './key.ts';
import {
  announces,
  firstKeyOf,
  markdownOf,
  passagesOf,
  yamlOf,
  type CommentLine,
  type Passage,
} from './passages.ts';
import { outerKeysIn, valueIn } from './yaml.ts';

const opening = /^\s*--(?:\s+|$)/;
const tag = /^\s*(?:@[a-z]\w*(?:\s|$)|\+docs:)/;
const withPath =
  /^\s*(?:@(?:param|extra)\s+(\S+)\s*(?:\[([^\]]*)\](?!\())?|([^\s@]+)\s+--\s)\s*(.*)/;
const typeWord = /^\((string|int|float|number|bool|boolean|list|array|object|dict|map|tpl\S*)\)\s*/;

const isOpening = ({ text }: CommentLine) => opening.test(text);

function tagIn(lines: CommentLine[], pattern: RegExp): string | undefined {
  return lines.map(({ text }) => pattern.exec(text.trim())?.[1]).findLast(Boolean);
}

/** The heading that holds from this comment on. */
export function sectionFrom(lines: CommentLine[]): string | undefined {
  return tagIn(lines, /^(?:@section\s+(?!--)|\+docs:section=)(.+)/);
}

/** Without tags, and without the blocks that are meant for a schema's generator. */
function withoutTags(lines: CommentLine[]): CommentLine[] {
  let isInBlock = false;
  return lines.filter(({ text }) => {
    if (/^@(?:schema|descriptionStart|descriptionEnd)$/.test(text)) isInBlock = !isInBlock;
    return !isInBlock && !tag.test(text);
  });
}

function noteOf(lines: CommentLine[], text: string | undefined): Note {
  const stated = tagIn(lines, /^(?:@default\s+--\s*|\+docs:default=)(.+)/);
  const all = [text, stated && `Documented default: ${stated}`];
  return defined({
    description: all.filter(Boolean).join('\n\n') || undefined,
    type: tagIn(lines, /^\+docs:type=(.+)/),
    section: tagIn(lines, /^@section\s+--\s*(.+)/),
    isHidden: tagIn(lines, /^(@ignored?|\+docs:(?:hidden|ignore))\b/) ? true : undefined,
  });
}

/** A description whose first line is `first`, which is prose whatever it looks like. */
function taggedNote(first: string, rest: CommentLine[], all: CommentLine[]): Note {
  const passages = passagesOf(withoutTags(rest));
  const line = { column: 0, text: first.replace(typeWord, '') };
  if (passages[0]?.isYaml === false) passages[0].lines.unshift(line);
  else passages.unshift({ isYaml: false, lines: [line] });
  const note = noteOf(all, markdownOf(passages));
  return defined({ ...note, type: typeWord.exec(first)?.[1] ?? note.type, isTagged: true });
}

/** Prose that leads up to other YAML is about that, so only what follows it is about the key. */
function plainText(lines: CommentLine[], { name, column, followsEmpty }: Place) {
  const start = lines.findLastIndex((line) => line.column !== column) + 1;
  const passages = passagesOf(withoutTags(lines.slice(start)));
  const isOfOther = (passage: Passage, at: number) =>
    passage.isYaml &&
    firstKeyOf(passage) !== name &&
    (followsEmpty || !announces(passages[at - 1]));
  return markdownOf(passages.slice(passages.findLastIndex(isOfOther) + 1));
}

interface Place {
  name: string;
  column: number;
  /** The comment touches an empty value above it, whose example it may hold. */
  followsEmpty: boolean;
}

/** What the comment directly above a key says of it. */
export function noteAbove(lines: CommentLine[], place: Place): Note {
  const at = lines.findLastIndex(isOpening);
  const first = lines[at]?.text.replace(opening, '');
  if (first !== undefined) {
    const isAlone = !lines.slice(0, at).some(isOpening);
    return taggedNote(first, lines.slice(at + 1), isAlone ? lines : lines.slice(at));
  }
  const named = lines.findIndex(({ text }) => /^@(?:param|extra|skip)\s/.test(text));
  const heading = lines.findLastIndex((line) => sectionFrom([line]));
  const own = lines.slice(heading + 1, named < 0 ? undefined : named);
  const isOfOther = own.some(({ text }) => text.startsWith('+docs:property'));
  return isOfOther ? {} : noteOf(own, plainText(own, place));
}

/** What a comment says after a value, on its line. */
export function noteBeside(comment: string): Note {
  const text = comment.replace(/(?:^|\s|#)@schema\b.*/, '').trim();
  if (opening.test(text)) return taggedNote(text.replace(opening, ''), [], []);
  const passages = passagesOf(withoutTags([{ column: 0, text }]));
  // A lone word is more often another value than a description.
  const isProse = /^[^"'[{]\S* /.test(text) && passages[0]?.isYaml === false;
  return isProse ? noteOf([], markdownOf(passages)) : {};
}

/** The notes that name their key by its whole path, and so may stand anywhere. */
export function notesByPath(lines: CommentLine[]) {
  return lines.flatMap(({ text }, at) => {
    const [, param, modifiers = '', path = param, first = ''] = withPath.exec(text) ?? [];
    if (path === undefined) return [];
    const after = lines.slice(at + 1, at + 100);
    const end = after.findIndex(
      (line) => withPath.test(line.text) || /^@(?:skip|section (?!--))/.test(line.text),
    );
    const rest = end < 0 ? after : after.slice(0, end);
    const note = taggedNote(first, rest, rest);
    const type = /\b(?:array|object|string)\b/.exec(modifiers)?.[0] ?? note.type;
    return { path, note: defined({ ...note, type }), mayAdd: param !== undefined };
  });
}

/** The keys that are commented out under a description that is marked as one. */
export function commentedKeys(lines: CommentLine[], isAboveKey: boolean) {
  const starts = lines.flatMap((line, at) => (isOpening(line) ? at : []));
  const groups = starts.map((start, at) => lines.slice(start, starts[at + 1]));
  if (isAboveKey) groups.pop();
  if (lines.some(({ text }) => text.startsWith('+docs:property'))) groups.push(lines);
  return groups.flatMap((group) => {
    const [head] = group;
    if (!head || indentOf(head.text) > 0) return [];
    const first = isOpening(head) ? head.text.replace(opening, '') : undefined;
    const passages = passagesOf(withoutTags(group.slice(first === undefined ? 0 : 1)));
    const at = passages.findIndex((it, index) => it.isYaml && !announces(passages[index - 1]));
    const yaml = passages[at];
    const name = yaml && firstKeyOf(yaml);
    if (!yaml || !name || indentOf(yaml.lines[0]?.text ?? '') > 0) return [];
    const prose = passages.slice(0, at).flatMap((passage) => passage.lines);
    const example = entryOf(valueIn(yamlOf(yaml)), name) ?? undefined;
    const note = defined({ ...taggedNote(first ?? '', prose, group), example });
    return { name, column: head.column, note };
  });
}

/** The outermost keys of all the YAML in a comment, each with the column where it would stand. */
export function mentionedKeys(lines: CommentLine[]) {
  return passagesOf(withoutTags(lines)).flatMap((passage) => {
    const [first] = passage.lines;
    const names = passage.isYaml ? outerKeysIn(yamlOf(passage)) : [];
    if (!first || names.length === 0) return [];
    return { names, column: first.column + indentOf(first.text) };
  });
}

function entryOf(map: JsonValue | undefined, name: string): JsonValue | undefined {
  return isRecord(map) && Object.hasOwn(map, name) ? map[name] : undefined;
}

/** The YAML under an empty value, unless it may as well be a neighbour that is commented out. */
export function exampleBelow(
  lines: CommentLine[],
  { name, column }: Omit<Place, 'followsEmpty'>,
  value: JsonValue | undefined,
): JsonValue | undefined {
  const [first, second] = passagesOf(lines);
  const yaml = first?.isYaml ? first : announces(first) && !lines.some(isOpening) && second;
  const line = yaml ? yaml.lines[0] : undefined;
  if (!yaml || !line) return undefined;
  const written = valueIn(yamlOf(yaml));
  const isInside = line.column + indentOf(line.text) > column || Array.isArray(written);
  const example = entryOf(written, name) ?? (isInside ? written : undefined);
  const fits =
    value === null ||
    (Array.isArray(value) === Array.isArray(example) && isRecord(value) === isRecord(example));
  return fits ? example : undefined;
}
