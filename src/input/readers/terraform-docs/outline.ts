import { ensure, lazy } from '../../../model/maps.ts';
import { InputError } from '../../../model/problem.ts';
import { maxNesting } from '../../../values/tree.ts';
import { childrenOf, type Entry, isMarked, wordsOf } from './entry.ts';
import { type List, listsOf } from './lists.ts';
import { descendantsOf, type Member, relativeTo } from './members.ts';
import { ownersOf, unlistedBlockOf } from './owners.ts';
import type { Page } from './page.ts';
import { usagesIn } from './usage.ts';

export interface Outline extends Member {
  group?: List['group'];
}

/** A block takes three levels of a schema. */
const maxDepth = Math.floor(maxNesting / 4);
/** Copies can double with each level of blocks. */
const maxCopies = 5000;
/** The keys of a map are no members of it, even if they are marked like them. */
const aboutKeys = /\b(?:following|supported|valid) (?:keys|values)\b[^.]*:\s*$/i;
const aboutValues = /\b(?:values?|one of|options|types|keys|permissions|formats?)\b[^.]*:\s*$/i;

/**
 * The tree that a page's lists describe, where there is no schema to check them against. Each block
 * gets its own copy of a list, which a later list may add to, unless that makes too many.
 */
export function outlineOf(page: Page, isShared = false): Outline {
  const root = emptyAt([]);
  const lists = listsOf(page);
  const evidence = { root, lists, usages: lazy(() => usagesIn(page)) };
  const owners = new Map<List | undefined, Outline[]>([[undefined, [root]]]);
  let copies = 0;
  const isTooLarge = () => copies > maxCopies && !isShared;

  function give(list: List, scopes: Outline[]): void {
    const [deepest] = scopes.toSorted((a, b) => b.path.length - a.path.length);
    if (!deepest) return;
    owners.set(list, scopes);
    const mayBeValues = aboutValues.test(list.lead?.text ?? '') && !list.isOfBlock;
    for (const entry of list.entries.filter((it) => isMember(it, mayBeValues))) {
      const model = emptyAt(deepest.path);
      add(model, entry, list.group);
      const members = descendantsOf(model);
      if (members.some(({ path }) => path.length > maxDepth)) {
        const message = `Blocks are nested more than ${maxDepth} deep.`;
        throw new InputError({ file: page.file.label, place: `line ${entry.line}`, message });
      }
      copies += members.length * (scopes.length - 1);
      if (isTooLarge()) return;
      for (const scope of scopes) {
        const isNew = [...model.children.keys()].every((name) => !scope.children.has(name));
        if (isNew && (isShared || scope === deepest)) {
          for (const [name, member] of model.children) scope.children.set(name, member);
        } else add(scope, entry, list.group);
      }
    }
  }

  // A block may be described before the list that names it, so what is left is tried again.
  for (let round = 0, given = 0; given < owners.size && round < maxDepth; round++) {
    given = owners.size;
    for (const [index, list] of lists.entries()) {
      if (!owners.has(list))
        give(list, ownersOf(list, owners.get(lists[index - 1]) ?? [], evidence));
      if (isTooLarge()) return outlineOf(page, true);
    }
    if (given < owners.size) continue;
    for (const list of lists.filter((it) => !owners.has(it))) {
      const path = unlistedBlockOf(list, evidence);
      if (path) give(list, [ensureAt(root, path, list.group)]);
    }
  }
  return root;
}

function ensureAt(scope: Outline, path: string[], group: Outline['group']): Outline {
  return path.reduce(
    (parent, step) => ensure(parent.children, step, () => emptyAt([...parent.path, step], group)),
    scope,
  );
}

function emptyAt(path: string[], group?: Outline['group']): Outline {
  return { path, children: new Map(), entries: [], group };
}

function isMember(entry: Entry, mayBeValue: boolean): boolean {
  const isNamed = entry.paths.flat().every((step) => /^[a-z_][a-z\d_]*$/.test(step));
  return isNamed && (isMarked(entry) || (!mayBeValue && wordsOf(entry).text !== ''));
}

function add(scope: Outline, entry: Entry, group: Outline['group']): void {
  const children = childrenOf(entry);
  const text = children.length > 0 ? wordsOf(entry, new Set(children)).text : '';
  const members = aboutKeys.test(text)
    ? []
    : children.filter((it) => isMember(it, group !== 'read-only' || aboutValues.test(text)));
  for (const written of entry.paths) {
    const path = relativeTo(scope, written).slice(0, maxDepth + 2);
    const member = ensureAt(scope, path, group);
    member.entries.push(entry);
    for (const child of members) add(member, child, group);
  }
}
