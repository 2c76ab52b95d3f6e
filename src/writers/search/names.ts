import { setImmediate } from 'node:timers/promises';
import { ensure, inGroups } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import {
  filtersFor,
  holdsSettings,
  type Kind,
  type Member,
  namesOf,
  type SearchSubject,
  stepsFromWriting,
} from '../../query/entry.ts';
import { keys, withProvider } from '../../query/name-rows.ts';
import { tailsOf, wordsOf } from '../../query/query.ts';
import type { Topic } from './topic.ts';
import { variablesOf } from './variables.ts';

/** Of one provider and kind under one key. Nobody reads through 3,000 results for `name`. */
const mostNamesakes = 20;
/** Where there are more namesakes, what is only read counts as this much deeper. */
const readingDepth = 3;
/** Of the properties that have a word after their first, so many are filed under it too. */
const mostByWord = 4;
const shortestWord = 5;
const membersPerRow = 100;
const topicsPerTurn = 50;

/** A `Row` whose subject and members are JSON already, as many rows share them. */
export type NameRow = [key: string, subject?: string, members?: string];

/** What one provider adds to the name index. */
export interface Names {
  rows: NameRow[];
  /** Those that a typo is corrected to. */
  names: string[];
  kinds: Kind[];
}

interface NamedMember {
  member: Member;
  provider: string;
  /** The member and its subject, as JSON. */
  json: string;
  owner: string;
  depth: number;
}

export async function collectNames(topics: Topic[]): Promise<Names> {
  const collection = new Collection();
  for (const some of inGroups(topics, topicsPerTurn, () => 1)) {
    // Pagefind works meanwhile, but gets its records only while this process waits.
    await setImmediate();
    for (const topic of some) collection.add(topic);
  }
  return collection.finish();
}

class Collection {
  readonly #rows: NameRow[] = [];
  readonly #names = new Set<string>();
  readonly #kinds = new Set<Kind>();
  readonly #members: NamedMember[] = [];
  /** The tree that first held a named type's properties. */
  readonly #typeTrees = new Map<string, string>();

  add(topic: Topic): void {
    for (const kind of filtersFor(topic.subject.kind)) this.#kinds.add(kind);
    if (topic.subject.kind === 'change') return;
    const { provider, href, module, name, kind } = topic.subject;
    const subject = { ...topic.subject, size: topic.members.length };
    const ofType = kind === 'type' ? this.#typeTrees.get(`${module} ${name}`) : undefined;
    this.#addSubject({ ...subject, tree: subject.size > 0 ? href : ofType });
    if (subject.size > 0) this.#addTree(subject, topic.members);
    for (const [variable, entry] of holdsSettings(subject) ? variablesOf(topic) : []) {
      const key = withProvider(keys.variable(variable), provider);
      const member = entry.member && JSON.stringify(entry.member);
      this.#rows.push([key, JSON.stringify(entry.subject), member]);
    }
  }

  #addSubject(subject: SearchSubject): void {
    const json = JSON.stringify(subject);
    const names = namesOf(subject);
    for (const name of names) this.#names.add(name);
    const own =
      subject.kind === 'type'
        ? [keys.member(looseName(subject.name))]
        : names.flatMap(tailsOf).map(keys.page);
    for (const key of new Set(own)) this.#rows.push([withProvider(key, subject.provider), json]);
  }

  #addTree(subject: SearchSubject, members: Topic['members']): void {
    const { provider, module, href } = subject;
    const owner = JSON.stringify({ ...subject, summary: undefined });
    const all = members.map(({ member, isRepeat }) => {
      const json = JSON.stringify(member);
      const depth = member.path.length + readingDepth * stepsFromWriting({ subject, member });
      if (!isRepeat) this.#members.push({ member, provider, json, owner, depth });
      if (member.type) ensure(this.#typeTrees, `${module} ${member.type}`, () => href);
      return json;
    });
    for (let start = 0; start < all.length; start += membersPerRow)
      this.#rows.push([keys.tree(href), owner, all.slice(start, start + membersPerRow).join()]);
  }

  /** Files the members by name, now that the shallowest of each name are known. */
  finish(): Names {
    const counts = new Map<string, number>();
    const claim = (key: string, most: number) => {
      const count = counts.get(key) ?? 0;
      return count < most && Boolean(counts.set(key, count + 1));
    };
    const looseNames = new Map<string, string>();
    const loose = (name: string) => ensure(looseNames, name, looseName);
    const byDepth = this.#members.sort((a, b) => a.depth - b.depth);
    for (const { member, provider, json, owner } of byDepth) {
      const { kind, path, alias } = member;
      this.#kinds.add(kind);
      const own = path.at(-1) ?? '';
      const isFirst = !counts.has(kind + loose(own));
      const nameOf = (steps: number) => path.slice(-steps).map(loose).join('');
      const steps = [1, 2, 3].find((count) => claim(kind + nameOf(count), mostNamesakes));
      const name = steps && nameOf(steps);
      if (!name) continue;
      this.#names.add(own);
      const words = (isFirst && kind === 'property' ? wordsOf(own).slice(1) : []).filter(
        (word) => word.length >= shortestWord && claim(`word ${word}`, mostByWord),
      );
      for (const each of new Set([name, alias ? loose(alias) : name, ...words]))
        this.#rows.push([withProvider(keys.member(each), provider), owner, json]);
    }
    return { rows: this.#rows, names: [...this.#names], kinds: [...this.#kinds] };
  }
}
