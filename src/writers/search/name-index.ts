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
const membersPerRow = 100;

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
    const named: { owner: string; provider: string; member: Member; depth: number }[] = [];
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

    const namesakes = new Map<string, number>();
    named.sort((a, b) => a.depth - b.depth);
    for (const { owner, provider, member } of named) {
      this.#kinds.add(member.kind);
      const names = member.path.slice(-3).map(looseName);
      const own = names.at(-1) ?? '';
      const name = [own, names.slice(-2).join(''), names.join('')].find(
        (each) => (namesakes.get(member.kind + each) ?? 0) < mostNamesakes,
      );
      if (!name) continue;
      namesakes.set(member.kind + name, (namesakes.get(member.kind + name) ?? 0) + 1);
      this.#names.add(member.path.at(-1) ?? '');
      const rest = `,${owner},[${JSON.stringify(member)}]`;
      for (const each of new Set([name, looseName(member.alias ?? name)])) {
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
