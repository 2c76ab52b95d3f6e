import { sourceOf, type Entry } from './entry.ts';
import type { List } from './lists.ts';

/** A place in a symbol's tree of arguments and attributes. The root is the symbol. */
export interface Member {
  /** One of several, for a member that blocks share. */
  path: string[];
  children: Map<string, this>;
  /** What the page says about it. */
  entries: Entry[];
}

export function descendantsOf<Node extends Member>(member: Node): Node[] {
  const found = new Set(member.children.values());
  for (const { children } of found) for (const child of children.values()) found.add(child);
  return [...found];
}

export function memberAt<Node extends Member>(scope: Node, path: string[]): Node | undefined {
  return path.reduce<Node | undefined>((member, step) => member?.children.get(step), scope);
}

/** A path may repeat that of the block that it is listed under, or the block's name. */
export function relativeTo({ path: own }: Member, path: string[]): string[] {
  const repeated = [own, own.slice(-1)].find(
    (start) => start.length < path.length && start.every((step, index) => path[index] === step),
  );
  return path.slice(repeated?.length);
}

export function endsWith({ path }: Pick<Member, 'path'>, ending: string[]): boolean {
  const offset = path.length - ending.length;
  return ending.length > 0 && ending.every((step, index) => path[offset + index] === step);
}

/** The end of a link within the page. */
export const fragmentLink = /\]\(#([^()\s]+)\)/g;

/** Whether its entry links to the list. */
export function refersTo({ entries }: Member, { anchors }: List): boolean {
  if (anchors.length === 0) return false;
  const links = entries.flatMap((entry) => [...sourceOf(entry).matchAll(fragmentLink)]);
  return links.some(([, link = '']) => anchors.some((anchor) => squash(anchor) === squash(link)));
}

/** Whether its entry calls it by the list's name, as in "A `rule` block as defined below". */
export function isCalledAs({ entries }: Member, { named, isOfBlock }: List): boolean {
  const names = entries.flatMap((entry) =>
    Array.from(sourceOf(entry).matchAll(/`(\w+)` (?:block|object)/g), ([, name]) => name),
  );
  return isOfBlock && named.some((path) => names.includes(path.join('.')));
}

/** Whether an anchor of the list spells its path, as `nestedblock--a--b` and `nested_a_b` do. */
export function isAnchoredAt({ path }: Member, { anchors }: List): boolean {
  return anchors.some(
    (anchor) =>
      anchor.replace(/^nested[a-z]*(?:--|_)/, '').replaceAll('--', '_') === path.join('_'),
  );
}

/** Applies each test in turn, unless it would leave nothing. */
export function narrow<Item>(items: Item[], ...tests: ((item: Item) => boolean)[]): Item[] {
  return tests.reduce((left, test) => {
    const passed = left.length > 1 ? left.filter(test) : left;
    return passed.length > 0 ? passed : left;
  }, items);
}

/** Makes `redis_elasticache` and "Redis ElastiCache" alike. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** Blocks of one name share a list. Where that name has several, it is for the last one listed. */
export function sharersOf<Node extends Member>(list: List, lists: List[], blocks: Node[]): Node[] {
  const cueOf = ({ named, heading }: List) => named.join() || heading?.text;
  const cue = cueOf(list);
  if (blocks.length < 2 || !lists.some((it) => it !== list && cueOf(it) === cue)) return blocks;
  const lineOf = ({ entries }: Member) => entries.at(-1)?.line ?? 0;
  const latest = Math.max(...blocks.map(lineOf));
  return narrow(
    blocks,
    (block) => isAnchoredAt(block, list),
    (block) => lineOf(block) === latest,
  );
}
