import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { escapeControls } from '../../model/controls.ts';
import { looseName } from '../../model/names.ts';
import {
  filtersFor,
  holdsSettings,
  type Kind,
  kindLabels,
  type Member,
  namesOf,
  type SearchSubject,
  stepsFromWriting,
} from '../../query/entry.ts';
import {
  keys,
  type Manifest,
  manifestFile,
  pieceFile,
  type ProviderFacts,
  type Spellings,
  withProvider,
} from '../../query/name-rows.ts';
import { tailsOf, wordsOf } from '../../query/query.ts';
import type { Topic } from './topic.ts';
import { variablesOf } from './variables.ts';

/** In characters of JSON, which gzip makes about eight times smaller. */
const pieceSize = 64_000;
/** Of one provider and kind under one key. Nobody reads through 3,000 results for `name`. */
const mostNamesakes = 20;
/** Where there are more namesakes, what is only read counts as this much deeper. */
const readingDepth = 3;
/** Of the properties that have a word after their first, so many are filed under it too. */
const mostByWord = 4;
const shortestWord = 5;
const membersPerRow = 100;

interface NamedMember {
  /** Its subject, as JSON. */
  owner: string;
  provider: string;
  member: Member;
  depth: number;
}

/** Collects names, and writes them as the pieces that `findNames` reads. */
export class NameIndex {
  readonly #rows: { key: string; rest: string }[] = [];
  readonly #names = new Set<string>();
  readonly #kinds = new Set<Kind>();
  /** The tree that first held a named type's properties. */
  readonly #typeTrees = new Map<string, number>();
  #trees = 0;

  /** The topics of one provider, or the guides. */
  add(topics: Topic[]): void {
    const named: NamedMember[] = [];
    this.#typeTrees.clear();
    for (const topic of topics) {
      for (const kind of filtersFor(topic.subject.kind)) this.#kinds.add(kind);
      if (topic.subject.kind === 'change') continue;
      const { provider } = topic.subject;
      const subject = { ...topic.subject, size: topic.members.length };
      const owner = JSON.stringify({ ...subject, summary: undefined });
      this.#addSubject({ ...subject, tree: this.#addTree(topic, owner) });
      for (const { member, isRepeat } of topic.members) {
        const depth = member.path.length + readingDepth * stepsFromWriting({ subject, member });
        if (!isRepeat) named.push({ owner, provider, member, depth });
      }
      if (holdsSettings(subject)) this.#addVariables(topic);
    }

    this.#addMembers(named.sort((a, b) => a.depth - b.depth));
  }

  #addMembers(named: NamedMember[]): void {
    const counts = new Map<string, number>();
    const claim = (key: string, most: number) =>
      (counts.get(key) ?? 0) < most && Boolean(counts.set(key, (counts.get(key) ?? 0) + 1));
    for (const { owner, provider, member } of named) {
      const { kind, path, alias } = member;
      this.#kinds.add(kind);
      const own = path.at(-1) ?? '';
      const isFirst = !counts.has(kind + looseName(own));
      const name = [1, 2, 3]
        .map((count) => looseName(path.slice(-count).join('')))
        .find((each) => claim(kind + each, mostNamesakes));
      if (!name) continue;
      this.#names.add(own);
      const words = (isFirst && kind === 'property' ? wordsOf(own).slice(1) : []).filter(
        (word) => word.length >= shortestWord && claim(`word ${word}`, mostByWord),
      );
      const rest = `,${owner},[${JSON.stringify(member)}]`;
      for (const each of new Set([name, looseName(alias ?? name), ...words])) {
        this.#rows.push({ key: withProvider(keys.member(each), provider), rest });
      }
    }
  }

  #addVariables(topic: Topic): void {
    for (const [name, { subject, member }] of variablesOf(topic)) {
      const rest = `,${JSON.stringify(subject)}${member ? `,[${JSON.stringify(member)}]` : ''}`;
      this.#rows.push({ key: withProvider(keys.variable(name), subject.provider), rest });
    }
  }

  #addSubject(subject: SearchSubject): void {
    const rest = `,${JSON.stringify(subject)}`;
    const names = namesOf(subject);
    for (const name of names) this.#names.add(name);
    const own =
      subject.kind === 'type'
        ? [keys.member(looseName(subject.name))]
        : names.flatMap(tailsOf).map(keys.page);
    for (const key of new Set(own)) {
      this.#rows.push({ key: withProvider(key, subject.provider), rest });
    }
  }

  #addTree({ subject, members }: Topic, owner: string): number | undefined {
    if (members.length === 0) return this.#typeTrees.get(`${subject.module} ${subject.name}`);
    const tree = this.#trees++;
    const all = members.map(({ member }) => member);
    for (let start = 0; start < all.length; start += membersPerRow) {
      const rest = `,${owner},${JSON.stringify(all.slice(start, start + membersPerRow))}`;
      this.#rows.push({ key: keys.tree(tree), rest });
    }
    for (const { type } of all) {
      const key = type && `${subject.module} ${type}`;
      if (key && !this.#typeTrees.has(key)) this.#typeTrees.set(key, tree);
    }
    return tree;
  }

  /** Beyond `mostPieces`, pieces grow instead. */
  files(providers: ProviderFacts[], mostPieces = 3000): Map<string, Uint8Array> {
    const keysIn = (
      { forward, backward }: Spellings,
      partsOf: (name: string) => string | string[],
    ) =>
      [...new Set([...this.#names].flatMap(partsOf))].flatMap((it) => [forward(it), backward(it)]);
    const spellings = [...keysIn(keys.names, looseName), ...keysIn(keys.words, wordsOf)];
    const rows = [...this.#rows, ...spellings.map((key) => ({ key, rest: '' }))];
    rows.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
    const total = rows.reduce((sum, { key, rest }) => sum + key.length + rest.length, 0);

    const pieces: { start: string; rows: string[] }[] = [];
    let room = 0;
    for (const { key, rest } of rows) {
      if (room <= 0) {
        pieces.push({ start: key, rows: [] });
        room = Math.max(pieceSize, total / mostPieces);
      }
      pieces.at(-1)?.rows.push(escapeControls(`[${JSON.stringify(key)}${rest}]`));
      // Bare names repeat little, and so take more bytes for their length.
      room -= rest.length + 3 * key.length;
    }

    const packed = pieces.map((piece) => gzipSync(`[${piece.rows.join()}]`));
    const hash = packed.reduce((sum, bytes) => sum.update(bytes), createHash('sha256'));
    const manifest: Manifest = {
      edition: hash.digest('hex').slice(0, 8),
      starts: pieces.map(({ start }) => start),
      providers,
      kinds: (Object.keys(kindLabels) as Kind[]).filter((kind) => this.#kinds.has(kind)),
    };
    const files: Map<string, Uint8Array> = new Map(
      packed.map((bytes, at) => [pieceFile(manifest.edition, at), bytes]),
    );
    return files.set(manifestFile, gzipSync(JSON.stringify(manifest)));
  }
}
