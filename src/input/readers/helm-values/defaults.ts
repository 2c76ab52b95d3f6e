// Reads values.yaml into keys, and gives each comment to the key that it is about.
import { ensure } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { withLf } from '../../../model/text.ts';
import { parseLeniently } from '../../../values/lenient-yaml.ts';
import { lineFinder } from '../../../values/lines.ts';
import { fieldsOf, hasHoles, toJson, type Value } from '../../../values/tree.ts';
import { type Written, writtenIn } from '../../../values/written-yaml.ts';
import { parsedYaml, valuesIn } from '../../../values/yaml.ts';
import { isRecord } from '../documents/values.ts';
import { yamlError } from '../documents/yaml.ts';
import { keyAt, keyOf, merged, type Key, type Note } from './key.ts';
import * as notes from './notes.ts';
import type { CommentLine } from './passages.ts';
import { helmDialect } from './yaml.ts';

/** A key or a list's item, where it is written. */
interface Entry {
  name: string;
  key: Key;
  parent: Key;
  line: number;
  column: number;
  beside?: string;
  /** It is written elsewhere, and an alias repeats it here. */
  isRepeat: boolean;
}

/** Comment lines with nothing between them, from line `start` to before `end`. */
interface Block {
  start: number;
  end: number;
  lines: CommentLine[];
}

export function readDefaults(file: SourceFile): Key {
  const { parsed, values } = parse(file);
  let root = keyOf();
  for (const value of values) {
    const json = toJson(value);
    if (!isRecord(json ?? {})) {
      const fault = { message: 'The values are not a mapping.', hint: 'Write `key: value` lines.' };
      throw new InputError({ file: file.label, place: `line ${value.line}`, ...fault });
    }
    root = merged(root, json === null ? keyOf({}) : keyFor(value));
  }
  const { entries, textLines } = entriesOf(writtenIn(parsed), root, parsed.text);
  const lines = parsed.text.split('\n');
  const blocks = blocksOf(lines, textLines);
  addAdjacentNotes(entries, blocks, lines);
  addDistantNotes(root, entries, blocks);
  return root;
}

/** A hole, such as a tool's own tag, is no null: its default is not known. */
function keyFor(value: Value): Key {
  if (!hasHoles(value)) return keyOf(toJson(value));
  const keys = new Map(fieldsOf(value).map(([name, field]) => [name, keyFor(field)]));
  return { value: value.kind === 'object' ? toJson(value) : undefined, keys };
}

function parse(file: SourceFile) {
  const text = withLf(file.text());
  try {
    const parsed = parseLeniently(text, parsedYaml);
    return { parsed, values: valuesIn(parsed, { dialect: helmDialect }) };
  } catch (error) {
    throw yamlError(error, text, file.label);
  }
}

const commentAfter = /[ \t]*:?[ \t]+#(.*)/y;

/** In the order of their lines. `textLines` go on with a text, so a `#` there starts no comment. */
function entriesOf(documents: Written[], root: Key, text: string) {
  const entries: Entry[] = [];
  const textLines = new Set<number>();
  const lineAt = lineFinder(text, 0);
  function add(entry: Omit<Entry, 'line' | 'column'>, { start }: Written, value?: Written): void {
    const line = lineAt(start);
    commentAfter.lastIndex = value?.end ?? 0;
    const beside = value && lineAt(value.end) === line ? commentAfter.exec(text)?.[1] : undefined;
    entries.push({ ...entry, line, column: start - text.lastIndexOf('\n', start) - 1, beside });
  }
  function walk(node: Written, parent: Key, isRepeat: boolean, isInList: boolean): void {
    if (node.kind === 'alias' && node.target) walk(node.target, parent, true, isInList);
    if (node.kind === 'scalar' && node.end > node.start) {
      for (let at = lineAt(node.start), last = lineAt(node.end - 1); at < last;)
        textLines.add(++at);
    }
    if (node.kind === 'list') {
      const key = (parent.item ??= keyOf());
      for (const item of node.items) {
        if (item.kind === 'scalar' && !node.isFlow && item.end > item.start)
          add({ name: '', key, parent, isRepeat }, item);
        walk(item, key, isRepeat, true);
      }
    }
    if (node.kind !== 'map') return;
    for (const [written, value] of node.pairs) {
      if (written.kind !== 'scalar') continue;
      const name = written.text;
      if (name === '<<') {
        for (const it of value.kind === 'list' ? value.items : [value])
          walk(it, parent, true, isInList);
        continue;
      }
      const key = isInList ? ensure(parent.keys, name, () => keyOf()) : parent.keys.get(name);
      if (key) add({ name, key, parent, isRepeat }, written, value);
      // A later key of the same name may have replaced this one, whose texts still are texts.
      walk(value, key ?? keyOf(), isRepeat, isInList);
    }
  }
  for (const document of documents) walk(document, root, false, false);
  return { entries: entries.sort((a, b) => a.line - b.line), textLines };
}

function blocksOf(lines: string[], textLines: Set<number>): Block[] {
  const blocks: Block[] = [];
  for (const [at, line] of lines.entries()) {
    const [, margin, text = ''] = /^(\s*)#+ ?(.*)/.exec(line) ?? [];
    if (margin === undefined || textLines.has(at)) continue;
    const last = blocks.at(-1);
    const block = last?.end === at ? last : { start: at, end: at, lines: [] };
    if (block !== last) blocks.push(block);
    block.lines.push({ column: margin.length, text: text.trimEnd() });
    block.end++;
  }
  return blocks;
}

const isEmpty = ({ value }: Key) =>
  value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/** The comments above, beside and below each key. */
function addAdjacentNotes(entries: Entry[], blocks: Block[], lines: string[]): void {
  const ending = new Map(blocks.map((block) => [block.end, block]));
  const starting = new Map(blocks.map((block) => [block.start, block]));
  const byLine = new Map(entries.map((entry) => [entry.line, entry]));
  for (const entry of entries) {
    const { key, line, column, beside } = entry;
    // Of several keys on a line, the comment above is about the first.
    if (!/^[\s-]*$/.test(lines[line]?.slice(0, column) ?? '')) continue;
    const block = ending.get(line);
    const previous = block && byLine.get(block.start - 1);
    const followsEmpty = previous !== undefined && isEmpty(previous.key);
    const above = block ? notes.noteAbove(block.lines, { ...entry, followsEmpty }) : {};
    const note = { ...(beside ? notes.noteBeside(beside) : {}), ...above };
    const below = isEmpty(key) ? starting.get(line + 1) : undefined;
    if (below) key.example = notes.exampleBelow(below.lines, entry, key.value);
    if (entry.name) addNote(key, note, entry.isRepeat);
    else if (note.isTagged) {
      const item = lines[line]?.slice(column).trim();
      addNote(entry.parent, { description: `- \`${item}\`: ${note.description ?? ''}` });
    }
  }
}

/** Sections, notes that name a path, and keys that are commented out. */
function addDistantNotes(root: Key, entries: Entry[], blocks: Block[]): void {
  const keyLines = new Set(entries.map((entry) => entry.line));
  const open: Entry[] = [];
  const holderAt = (column: number) => open.findLast((it) => it.column < column)?.key ?? root;
  let section: string | undefined;
  const written = entries.filter((entry) => !entry.isRepeat);
  const lineOf = (it: Entry | Block) => ('line' in it ? it.line : it.start);
  for (const it of [...written, ...blocks].sort((a, b) => lineOf(a) - lineOf(b))) {
    if ('line' in it) {
      while ((open.at(-1)?.column ?? -1) >= it.column) open.pop();
      open.push(it);
      it.key.section ??= section;
      continue;
    }
    section = notes.sectionFrom(it.lines) ?? section;
    for (const { path, note, mayAdd } of notes.notesByPath(it.lines)) {
      const key = keyNamed(root, path.replaceAll('"', ''), mayAdd);
      if (key) Object.assign(key, { section }, note);
    }
    for (const { names, column } of notes.mentionedKeys(it.lines)) {
      (holderAt(column).mentions ??= []).push(...names);
    }
    for (const { name, column, note } of notes.commentedKeys(it.lines, keyLines.has(it.end))) {
      const parent = holderAt(column);
      if (holdsKeys(parent) && !parent.keys.has(name))
        Object.assign(keyAt(parent, [name]), { section }, note);
    }
  }
}

const holdsKeys = ({ value }: Key) => isRecord(value ?? {});

/** The items of a list share their keys, so a key may have several descriptions. */
function addNote(key: Key, note: Note, isRepeat = false): void {
  if (isRepeat && key.description) return;
  const texts = new Set([key.description, note.description].filter(Boolean));
  Object.assign(key, note, { description: [...texts].join('\n\n') || undefined });
}

/** A dot in the path may be part of a key's name. */
function keyNamed(key: Key, path: string, mayAdd: boolean): Key | undefined {
  if (!path) return key;
  const index = /^\[\d+\]\.?/.exec(path)?.[0];
  if (index) return key.item && keyNamed(key.item, path.slice(index.length), mayAdd);
  const name = [...path.matchAll(/(?!^)[.[]|$/g)]
    .map((end) => path.slice(0, end.index))
    .findLast((start) => key.keys.has(start));
  if (name !== undefined)
    return keyNamed(keyAt(key, [name]), path.slice(name.length).replace(/^\./, ''), mayAdd);
  return mayAdd && holdsKeys(key) && /^[\w.-]+$/.test(path)
    ? keyAt(key, path.split('.'))
    : undefined;
}
