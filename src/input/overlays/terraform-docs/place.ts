import { objectTypesIn } from '../../../model/lookup.ts';
import { ensure } from '../../../model/maps.ts';
import type { Property } from '../../../model/property.ts';
import type { Release } from '../../../model/release.ts';
import type { ApiSymbol } from '../../../model/symbol.ts';
import type { ObjectType } from '../../../model/types.ts';
import { childrenOf, type Entry, isMarked } from '../../readers/terraform-docs/entry.ts';
import { type List, titleOf } from '../../readers/terraform-docs/lists.ts';
import {
  descendantsOf,
  endsWith,
  isAnchoredAt,
  isCalledAs,
  type Member,
  memberAt,
  narrow,
  refersTo,
  relativeTo,
  sharersOf,
  squash,
} from '../../readers/terraform-docs/members.ts';

export interface Target extends Member {
  /** Two when it is both an input and an output. */
  properties: Property[];
}

export interface Placement {
  targets: Target[];
  placed: Set<Entry>;
  /** The blocks that a list turned out to be about. */
  blocks: Map<List, Target[]>;
}

/** Finds the property that each entry is about. An entry in doubt is left unplaced. */
export function placeLists(release: Release, symbol: ApiSymbol, lists: List[]): Placement {
  const root: Target = { path: [], children: new Map(), entries: [], properties: [] };
  addTargets(release, root, [...symbol.inputs, ...symbol.outputs]);
  const targets = descendantsOf(root);
  const parents = targets.filter(({ children }) => children.size > 0);
  const placement: Placement = { targets, placed: new Set(), blocks: new Map() };

  /** `sure` scopes take an entry for what has one already; `guessed` ones do not. */
  function place(entry: Entry, sure: Target[], guessed: Target[]): Target[] {
    const found = entry.paths.map((path) => {
      const inSure = sure.flatMap((scope) => within(scope, path) ?? []);
      if (inSure.length > 0) return inSure;
      const free = guessed.flatMap((scope) => within(scope, path) ?? []).filter(isFree);
      if (free.length > 0 || path.length < 2) return free.slice(0, 1);
      return only(targets.filter((target) => endsWith(target, path)));
    });
    const own = [...new Set(found.flat())];
    for (const target of own) target.entries.push(entry);
    if (own.length > 0) placement.placed.add(entry);
    const isBlock = own.some(({ children }) => children.size > 0);
    for (const child of own.length > 0 ? childrenOf(entry) : []) {
      // Under what has no members, an entry is a value or a sibling that is indented by mistake.
      place(child, isBlock ? own : [], isMarked(child) ? [...sure, ...guessed] : []);
    }
    return own;
  }

  let previous = [root];
  for (const list of lists) {
    const usual = list.heading || list.isOfSymbol || list.isAfterRule ? [root] : previous;
    const blocks = blocksOf(list, lists, parents, usual);
    if (blocks.length > 0) placement.blocks.set(list, blocks);
    // A page's first list is the symbol's own, whatever a copied lead says.
    const isOwn = list === lists[0] || isAbout(list, symbol);
    const isLost = blocks.length === 0 && list.isOfBlock && !isOwn;
    const scopes = blocks.length > 0 || isLost ? blocks : usual;
    const isSure = blocks.length > 0 || list.isOfSymbol;
    // Authors go on with the symbol's own arguments after a block's without saying so.
    const around = scopes.length > 0 ? [...scopes, root] : [];
    // They also forget to indent the members of a block that they have just listed.
    let opened: Target[] = [];
    for (const entry of list.entries) {
      const own = place(entry, isSure ? scopes : [], [...around, ...opened]);
      if (own.some(({ children }) => children.size > 0)) opened = own;
    }
    previous = scopes;
  }
  return placement;
}

/** Blocks of one type share their members. */
function addTargets(
  release: Release,
  parent: Target,
  properties: Property[],
  firstOf = new Map<ObjectType, Target>(),
): void {
  for (const property of properties) {
    const target = ensure(parent.children, property.name, (name) => ({
      path: [...parent.path, name],
      children: new Map(),
      entries: [],
      properties: [],
    }));
    if (target.properties.push(property) > 1) continue;
    const types = objectTypesIn(release, property.type).filter(({ anonymous }) => anonymous);
    for (const type of types) {
      const first = ensure(firstOf, type, () => target);
      if (first === target) addTargets(release, target, type.properties, firstOf);
      else target.children = first.children;
    }
  }
}

function within(scope: Target, path: string[]): Target | undefined {
  return memberAt(scope, path) ?? memberAt(scope, relativeTo(scope, path));
}

function isFree({ entries }: Target): boolean {
  return entries.length === 0;
}

function only<Item>(items: Item[]): Item[] {
  return items.length === 1 ? items : [];
}

function isAbout({ named }: List, { name }: ApiSymbol): boolean {
  return named.some(([first]) => first === name || first === 'provider');
}

/** The blocks whose members a list holds. None when it goes on in the `usual` place. */
function blocksOf(list: List, lists: List[], parents: Target[], usual: Target[]): Target[] {
  const paths = list.entries.flatMap((entry) => entry.paths);
  const matches = (scope: Target) => paths.flatMap((path) => within(scope, path) ?? []);
  const fit = (scope: Target) => matches(scope).length;
  const freeFit = (scope: Target) => matches(scope).filter(isFree).length;
  const usualFit = list.isOfBlock ? 0 : Math.max(0, ...usual.map(list.isOfSymbol ? fit : freeFit));
  if (list.isOfSymbol && usualFit * 2 >= paths.length) return [];

  const title = list.heading && !list.isOfSymbol ? squash(titleOf(list.heading)) : '';
  const nameOf = ({ path }: Target) => squash(path.at(-1) ?? '');
  const isNamed = (parent: Target) => list.named.some((path) => endsWith(parent, path));
  const fitting = parents.filter((parent) => fit(parent) >= Math.max(usualFit, 1));
  const [cued] = [
    (parent: Target) => isNamed(parent),
    (parent: Target) => refersTo(parent, list) || isAnchoredAt(parent, list),
    (parent: Target) => isCalledAs(parent, list),
    (parent: Target) => title.includes(nameOf(parent)),
    (parent: Target) => list.within?.some((path) => endsWith(parent, path)),
  ]
    .map((test) => fitting.filter(test))
    .filter((found) => found.length > 0);
  if (!cued) {
    const isWhole = (parent: Target) => freeFit(parent) === paths.length;
    const whole = paths.length > Math.max(usualFit, 1) ? fitting.filter(isWhole) : [];
    // Blocks of one shape may share a list, under a name that none of them has.
    const isShared =
      /\bcommon to all\b/.test(list.lead?.text ?? '') ||
      (list.isOfBlock && whole.every(({ children }) => children.size === paths.length));
    return isShared ? whole : only(whole);
  }

  const certain = narrow(
    cued,
    (parent) => isAnchoredAt(parent, list) || refersTo(parent, list),
    (parent) => list.named.some((path) => path.length > 1 && endsWith(parent, path)),
  );
  const bestFit = Math.max(...certain.map(fit));
  const best = narrow(
    certain,
    (parent) => fit(parent) === bestFit,
    (parent) => freeFit(parent) > 0,
    (parent) => list.named.every(([step = '']) => parent.path.includes(step)),
    (parent) => parent.path.every((step) => title.includes(squash(step))),
  );
  const longest = Math.max(...best.map((parent) => nameOf(parent).length));
  const alike = narrow(best, (parent) => isNamed(parent) || nameOf(parent).length === longest);
  return sharersOf(list, lists, alike);
}
