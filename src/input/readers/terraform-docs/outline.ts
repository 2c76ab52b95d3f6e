import { ensure } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import { maxNesting } from '../../../values/tree.ts';
import { childrenOf, type Entry, isMarked, sourceOf, wordsOf } from './entry.ts';
import { isSymbolHeading, type List, titleOf } from './lists.ts';
import {
  descendantsOf,
  endsWith,
  isAnchoredAt,
  isCalledAs,
  type Member,
  narrow,
  refersTo,
  sharersOf,
  squash,
} from './members.ts';

export interface Outline extends Member {
  group?: List['group'];
}

/** A block takes three levels of a schema. */
const maxDepth = Math.floor(maxNesting / 4);
/** Copies can double with each level of blocks. */
const maxCopies = 5000;
const aboutValues = /\b(?:values?|one of|options|types|keys|permissions|formats?)\b[^.]*:\s*$/i;

/**
 * The tree that a page's lists describe, where there is no schema to check them against. Each block
 * gets its own copy of a list, which a later list may add to, unless that makes too many.
 */
export function outlineOf(lists: List[], file: string, isShared = false): Outline {
  const root = emptyAt([]);
  let previous = [root];
  let copies = 0;
  for (const list of lists) {
    const blocks = list.isOfSymbol ? [] : blocksOf(list, descendantsOf(root), lists);
    const usual = list.heading || list.isOfSymbol ? [root] : previous;
    // The first list under "Argument Reference" is the symbol's, whatever a stray sentence says.
    const isFirst = root.children.size === 0 && list.heading && isSymbolHeading(list.heading);
    const isNested = !isFirst && (list.isOfBlock || isOneOfSeveral(list, lists));
    previous = blocks.length > 0 || isNested ? blocks : usual;
    const mayBeValues = aboutValues.test(list.lead?.text ?? '') && !list.isOfBlock;
    for (const entry of list.entries.filter((it) => isMember(it, mayBeValues))) {
      const [deepest] = previous.toSorted((a, b) => b.path.length - a.path.length);
      if (!deepest) continue;
      const model = emptyAt(deepest.path);
      add(model, entry, list.group);
      const members = descendantsOf(model);
      if (members.some(({ path }) => path.length > maxDepth)) {
        const message = `Blocks are nested more than ${maxDepth} deep.`;
        throw new InputError({ file, place: `line ${entry.line}`, message });
      }
      copies += members.length * (previous.length - 1);
      if (copies > maxCopies && !isShared) return outlineOf(lists, file, true);
      for (const scope of previous) {
        const isNew = [...model.children.keys()].every((name) => !scope.children.has(name));
        if (isNew && (isShared || scope === deepest)) {
          for (const [name, member] of model.children) scope.children.set(name, member);
        } else add(scope, entry, list.group);
      }
    }
  }
  return root;
}

function emptyAt(path: string[], group?: Outline['group']): Outline {
  return { path, children: new Map(), entries: [], group };
}

/** Lists under two headings that require the same name are about two blocks, though none is named. */
function isOneOfSeveral(list: List, lists: List[]): boolean {
  // "Argument Reference - Edition 2" is another form of the symbol itself.
  const requiredIn = ({ heading, isOfSymbol, entries }: List) =>
    !heading || isOfSymbol || /^arguments? reference/i.test(titleOf(heading))
      ? []
      : entries.filter((it) => wordsOf(it).marks.includes('Required')).map((it) => it.paths.join());
  const own = requiredIn(list);
  const isRival = (other: List) => requiredIn(other).some((name) => own.includes(name));
  return own.length > 0 && lists.some((other) => other !== list && isRival(other));
}

function isMember(entry: Entry, mayBeValue: boolean): boolean {
  const isNamed = entry.paths.flat().every((step) => /^[a-z_][a-z\d_]*$/.test(step));
  return isNamed && (isMarked(entry) || (!mayBeValue && wordsOf(entry).text !== ''));
}

function add(scope: Outline, entry: Entry, group: Outline['group']): void {
  const children = childrenOf(entry);
  const hasValues = () => aboutValues.test(wordsOf(entry, new Set(children)).text);
  for (const written of entry.paths) {
    const isRepeated = written.length > 1 && written[0] === scope.path.at(-1);
    const path = written.slice(isRepeated ? 1 : 0, maxDepth + 2);
    const member = path.reduce(
      (parent, step) => ensure(parent.children, step, () => emptyAt([...parent.path, step], group)),
      scope,
    );
    member.entries.push(entry);
    for (const child of children) {
      if (isMember(child, group !== 'read-only' || hasValues())) add(member, child, group);
    }
  }
}

function blocksOf(list: List, members: Outline[], lists: List[]): Outline[] {
  const words = list.heading ? titleOf(list.heading) : '';
  const title = squash(words.replace(/\b(?:configuration|blocks?|options|arguments?)\b/gi, ''));
  const named = list.isOfBlock ? list.named : (list.within ?? []);
  const isNamed = (member: Outline) =>
    named.some((path) => endsWith(member, path)) || squash(member.path.at(-1) ?? '') === title;
  const isLinked = (member: Outline) => isAnchoredAt(member, list) || refersTo(member, list);
  const isHinted = ({ path, entries }: Outline) =>
    title.includes(squash(path.at(-1) ?? '')) &&
    entries.some((entry) => /\b(?:blocks?|nested|below)\b/.test(sourceOf(entry)));
  const isCalled = (member: Outline) => isCalledAs(member, list);
  const cue = [isNamed, isLinked, isCalled, isHinted].find((test) => members.some(test));
  const cued = cue ? members.filter(cue) : [];
  const alike = narrow(cued, isLinked, ({ children }) => children.size === 0);
  return sharersOf(list, lists, alike);
}
