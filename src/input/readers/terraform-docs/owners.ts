import { type Entry, isMarked, sourceOf, wordsOf } from './entry.ts';
import { condition, depthOf, isSymbolHeading, type List, titleOf } from './lists.ts';
import {
  descendantsOf,
  endsWith,
  isAnchoredAt,
  isCalledAs,
  type Member,
  memberAt,
  narrow,
  refersTo,
  sharersOf,
  squash,
} from './members.ts';
import { type Usage, usageOf } from './usage.ts';

// Whose members a list holds, where there is no schema to check it against.

export interface Evidence<Node extends Member> {
  root: Node;
  lists: List[];
  usages: () => Usage[];
}

const groupTitle =
  /(?:-only|^(?:common \w+ |general|basic|advanced|optional|required|additional|other|deprecated|ephemeral|computed))\b.*\b(?:arguments?|attributes?|parameters)\b/i;
const sharedLead =
  /\b(?:common to|shared by|(?:supported|available|exported) (?:for|in|by) (?:all|each|every))\b[^.]*:\s*$/i;
const sharedTitle = /^(?:common|shared) (?:arguments|attributes|parameters|options|fields)$/i;

/** None when the page does not tell. `previous` are the owners of the list before. */
export function ownersOf<Node extends Member>(
  list: List,
  previous: Node[],
  evidence: Evidence<Node>,
): Node[] {
  const { root, lists, usages } = evidence;
  // The heading "kind = a" groups the arguments that go with that value.
  const [, tested = ''] = /^`?(\w+)`? ?=/.exec(list.heading ? titleOf(list.heading) : '') ?? [];
  if (isShared(list)) return usageOf(namesIn(list), usages())?.path.length === 0 ? [root] : [];
  if (list.isOfSymbol || root.children.has(tested)) return [root];
  const blocks = blocksOf(list, descendantsOf(root), lists);
  if (blocks.length > 0) return blocks;

  const { heading, lead, isOfBlock } = list;
  if (list.isAfterRule) return list.entries.some(isMarked) ? [root] : [];
  const announces = lead && /:\s*$/.test(lead.text) && !condition.test(lead.text);
  if (!heading && !isOfBlock && !announces) return previous;
  if (heading && !isOfBlock && isAboutSymbol(list)) return [root];

  const usage = usageOf(namesIn(list), usages());
  const isFirst = list === lists[0];
  const shown = usage && memberAt(root, usage.path);
  if (usage?.path.length) return shown?.children.size === 0 ? [shown] : [];
  // The first list is the symbol's, whatever a stray sentence says.
  if (isFirst && (!isOfBlock || usage || (heading && isSymbolHeading(heading)))) return [root];
  // One name such as `name` may be both the symbol's and a block's.
  const isNew = (name: string) => usage?.names.has(name) && !root.children.has(name);
  return !isOfBlock && namesIn(list).some(isNew) ? [root] : [];
}

/** The path of a block that a list describes, though no list names it. */
export function unlistedBlockOf(list: List, evidence: Evidence<Member>): string[] | undefined {
  if (isShared(list)) return undefined;
  const { root, lists, usages } = evidence;
  const title = squash(list.heading ? titleOf(list.heading) : '');
  const named = list.isOfBlock ? list.named : [];
  const isFree = (path: string[]) =>
    path.length > 0 && memberAt(root, path.slice(0, -1)) && !memberAt(root, path)?.children.size;
  const isMeant = (usage: Usage) =>
    named.some((path) => endsWith(usage, path)) ||
    title.startsWith(squash(usage.path.at(-1) ?? ''));
  const meant = usages().filter((usage) => usage.path.length > 0 && isMeant(usage));
  const usage = meant.length === 1 ? meant[0] : usageOf(namesIn(list), usages());
  if (usage) return isFree(usage.path) ? usage.path : undefined;

  const [path = []] = named;
  const name = path.at(-1);
  if (!name || !isFree(path) || lists.some((it) => it !== list && namesIn(it).includes(name))) {
    return undefined;
  }
  if (path.length > 1) return path;
  if (named.length > 1 || !list.lead?.text.includes(`\`${name}\` block`)) return undefined;
  // It may be another name for a block that is listed.
  const mayBeIt = (member: Member) => {
    const [own, wanted] = [squash(member.path.at(-1) ?? ''), squash(name)];
    return member.children.size === 0 && (isBlockLike(member) || own.includes(wanted));
  };
  return descendantsOf(root).some(mayBeIt) ? undefined : path;
}

function namesIn({ entries }: List): string[] {
  return entries.flatMap(({ paths }) => paths.flatMap(([first]) => first ?? []));
}

/** "Common to all engines" may mean several blocks or several resources, so only an example tells. */
function isShared({ heading, lead, isOfBlock }: List): boolean {
  if (isOfBlock) return false;
  return sharedLead.test(lead?.text ?? '') || sharedTitle.test(heading ? titleOf(heading) : '');
}

/** "Common Token Arguments" and "Argument Reference - Edition 2" are, and "Disk Arguments" is not. */
function isAboutSymbol({ heading, within }: List): boolean {
  if (!heading || within) return false;
  const title = titleOf(heading);
  return (
    groupTitle.test(title) ||
    /^(?:argument|attribute)s? reference/i.test(title) ||
    (depthOf(heading) <= 2 && /\b(?:argument|attribute)s? reference/i.test(title))
  );
}

function isBlockLike({ entries }: Member): boolean {
  return entries.some((entry) => /\b(?:blocks?|nested|below)\b/i.test(sourceOf(entry)));
}

function isScalar(entry: Entry): boolean {
  return wordsOf(entry).marks.some((mark) => /^(?:Number|Bool(?:ean)?)$/.test(mark));
}

function blocksOf<Node extends Member>(list: List, members: Node[], lists: List[]): Node[] {
  const words = list.heading ? titleOf(list.heading) : '';
  const bare = words.replace(
    /\b(?:configuration|blocks?|options|arguments?|attributes?|reference|nested|object)\b/gi,
    '',
  );
  const singular = (text: string) => squash(text).replace(/s$/, '');
  const nameOf = ({ path }: Node) => singular(path.at(-1) ?? '');
  const titles = [words, bare].map(singular);
  const named = list.isOfBlock ? list.named : (list.within ?? []);
  const isNamed = (member: Node) => named.some((path) => endsWith(member, path));
  const isTitled = (member: Node) =>
    titles.includes(nameOf(member)) || titles.includes(singular(member.path.join('')));
  const isLinked = (member: Node) => isAnchoredAt(member, list) || refersTo(member, list);
  const isCalled = (member: Node) => isCalledAs(member, list);
  const isHinted = (member: Node) => squash(bare).includes(nameOf(member)) && isBlockLike(member);
  const cued = [(it: Node) => isNamed(it) || isTitled(it), isLinked, isCalled, isHinted]
    .reduce<Node[]>((found, test) => (found.length > 0 ? found : members.filter(test)), [])
    .filter(({ entries }) => !entries.some(isScalar));
  // "The `lock` block of `door`" is about the inner one.
  const isInnermost = (member: Node) =>
    !cued.some(
      (other) =>
        nameOf(other) !== nameOf(member) && member.children.get(other.path.at(-1) ?? '') === other,
    );
  const alike = narrow(
    cued,
    isLinked,
    isInnermost,
    ({ children }) => children.size === 0,
    isBlockLike,
  );
  return sharersOf(list, lists, alike);
}
