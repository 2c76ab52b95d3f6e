// Reads values.yaml into keys, and gives each comment to the key that it is about.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, visit, type Document } from 'yaml';
import { ensure } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import { withLf } from '../../../model/text.ts';
import { pastingHint } from '../documents/pasting-hint.ts';
import { isRecord } from '../documents/values.ts';
import { keyAt, keyOf, merged, type Key, type Note } from './key.ts';
import * as notes from './notes.ts';
import type { CommentLine } from './passages.ts';
import { parseAsHelm, valueOf } from './yaml.ts';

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
  const text = withLf(file.text());
  const counter = new LineCounter();
  const documents = parseAsHelm(text, counter);
  const entries: Entry[] = [];
  let root = keyOf();
  for (const document of documents)
    root = merged(root, rootOf(document, file.label, text, counter));
  for (const document of documents) {
    for (const entry of entriesOf(document, root, counter)) entries.push(entry);
  }
  entries.sort((a, b) => a.line - b.line);
  const lines = text.split('\n');
  const blocks = blocksOf(lines, documents, counter);
  addAdjacentNotes(entries, blocks, lines);
  addDistantNotes(root, entries, blocks);
  return root;
}

function rootOf(document: Document, file: string, text: string, counter: LineCounter): Key {
  const fault = (message: string, hint: string, offset = document.range?.[0] ?? 0) => {
    const { line, col } = counter.linePos(offset);
    const place = `line ${line}, column ${col}`;
    return new InputError({ file, place, message, hint: pastingHint(text, line - 1) ?? hint });
  };
  const [error] = document.errors;
  if (error) throw fault(`Invalid YAML: ${error.message}.`, 'Correct the YAML.', error.pos[0]);
  let value;
  try {
    value = valueOf(document) ?? {};
  } catch {
    throw fault(
      'An alias cannot be written out.',
      'Define each anchor before and outside its use.',
    );
  }
  if (!isRecord(value)) throw fault('The values are not a mapping.', 'Write `key: value` lines.');
  return keyOf(value);
}

function entriesOf(document: Document, root: Key, counter: LineCounter): Entry[] {
  const entries: Entry[] = [];
  const placeOf = (offset = 0) => {
    const { line, col } = counter.linePos(offset);
    return { line: line - 1, column: col - 1 };
  };
  function walk(node: unknown, parent: Key, isRepeat: boolean, isInList: boolean): void {
    if (isAlias(node)) walk(node.resolve(document), parent, true, isInList);
    if (isSeq(node)) {
      const key = (parent.item ??= keyOf());
      for (const item of node.items) {
        if (isScalar(item) && !node.flow)
          entries.push({ name: '', key, parent, isRepeat, ...placeOf(item.range?.[0]) });
        walk(item, key, isRepeat, true);
      }
    }
    if (!isMap(node)) return;
    for (const { key: written, value } of node.items) {
      if (!isScalar(written)) continue;
      if (written.source === '<<') {
        for (const it of isSeq(value) ? value.items : [value]) walk(it, parent, true, isInList);
        continue;
      }
      const name = String(written.value);
      const key = isInList ? ensure(parent.keys, name, () => keyOf()) : parent.keys.get(name);
      if (!key) continue;
      const place = placeOf(written.range?.[0]);
      const endsHere = isNode(value) && placeOf(value.range?.[1]).line === place.line;
      const beside = endsHere ? value.comment?.split('\n')[0] : undefined;
      entries.push({ name, key, parent, isRepeat, beside, ...place });
      walk(value, key, isRepeat, isInList);
    }
  }
  walk(document.contents, root, false, false);
  return entries;
}

function blocksOf(lines: string[], documents: Document[], counter: LineCounter): Block[] {
  // A `#` in a text of several lines starts no comment.
  const inText = new Set<number>();
  for (const document of documents) {
    visit(document, {
      Scalar(_, { range }) {
        if (!range) return;
        const last = counter.linePos(range[1] - 1).line;
        for (let at = counter.linePos(range[0]).line; at < last; at++) inText.add(at);
      },
    });
  }
  const blocks: Block[] = [];
  for (const [at, line] of lines.entries()) {
    const [, margin, text = ''] = /^(\s*)#+ ?(.*)/.exec(line) ?? [];
    if (margin === undefined || inText.has(at)) continue;
    const last = blocks.at(-1);
    const block = last?.end === at ? last : { start: at, end: at, lines: [] };
    if (block !== last) blocks.push(block);
    block.lines.push({ column: margin.length, text: text.trimEnd() });
    block.end++;
  }
  return blocks;
}

const isEmpty = ({ value }: Key) => ['{}', '[]', '""', 'null'].includes(JSON.stringify(value));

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
    // The parser also gives a null the comments on the lines below it.
    const isBeside = beside && lines[line]?.endsWith(`#${beside}`);
    const note = { ...(isBeside ? notes.noteBeside(beside) : {}), ...above };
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
  const [name] = [...key.keys.keys()]
    .filter((it) => it && path.startsWith(it) && /^(?:[.[]|$)/.test(path.slice(it.length)))
    .sort((a, b) => b.length - a.length);
  if (name !== undefined)
    return keyNamed(keyAt(key, [name]), path.slice(name.length).replace(/^\./, ''), mayAdd);
  return mayAdd && holdsKeys(key) && /^[\w.-]+$/.test(path)
    ? keyAt(key, path.split('.'))
    : undefined;
}
