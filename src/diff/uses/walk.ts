import { ecosystemOf } from '../../ecosystems/index.ts';
import { definitionOf, isResource, namedTypesIn, objectTypesIn } from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { JsonValue, Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType, TypeRef, UnionRef } from '../../model/types.ts';
import { patchedIn, type Mention } from '../../values/mention.ts';
import { byName, taggedToken } from '../../values/shape.ts';
import { unwritten } from '../../values/stored.ts';
import { childrenOf, emptyObject, holeAt, type Value } from '../../values/tree.ts';
import { attributesOf } from '../../values/validate.ts';
import { symbolOf } from '../../values/validate-mention.ts';
import type { Change } from '../change.ts';
import type { ChangeIndex, ChangeTree } from './change-tree.ts';
import { atMostMay, type Place, type Touch } from './place.ts';
import { touchOf } from './touches.ts';

/** A change that lies on the way through a mention's value. */
export interface Encounter {
  change: Change;
  touch: Touch;
  line: number;
  /** The names of the fields and the keys that lead to it. */
  path: string[];
  /** The property as the older release has it, and its type in the newer. */
  former?: Property;
  type?: TypeRef;
}

const none: Property[] = [];

/** Follows one mention's value through the older schema, as far as changes lie ahead. */
export class Walk {
  readonly #releases: Pair<Release>;
  readonly #index: ChangeIndex;
  readonly #mention: Mention;
  readonly #encounters: Encounter[] = [];
  readonly #path: string[] = [];
  /** The types entered below the present expression. Types can contain themselves. */
  #entered?: Set<NamedType>;
  /** The value fits several members of a union. */
  #isGuess = false;
  /** The defaults within an object apply although it is left out. */
  #mergesDefaults = false;

  constructor(releases: Pair<Release>, index: ChangeIndex, mention: Mention) {
    this.#releases = releases;
    this.#index = index;
    this.#mention = mention;
  }

  /** With `only`, just the changes that the move to that API version brings. */
  follow(symbol: ApiSymbol, only?: string): Encounter[] {
    const [releases, index, mention] = [this.#releases, this.#index, this.#mention];
    const isFunction = !isResource(symbol);
    this.#mergesDefaults = ecosystemOf(releases[0], symbol).values.mergesDefaults === true;
    for (const [successor, tree] of index.ofSymbol(symbol.token, isFunction)) {
      if (only && successor !== only) continue;
      const renamed = tree.changes.find(({ kind }) => kind === 'symbol-renamed')?.symbol;
      const heir = symbolOf(releases[1], [successor ?? renamed ?? symbol.token], isFunction);
      const lists = both([symbol, heir], (it, when) => listOf(releases[when], it, mention));
      const value = isFunction && symbol.positional ? byPosition(mention, lists) : mention.value;
      const trees = symbol.kind === 'provider' ? [tree, index.settings] : [tree];
      this.#at(trees, mention.line, { value, fields: lists[1] });
      if (!heir || mention.role === 'names') continue;
      if (isFunction && symbol.returns && mention.role === 'reads')
        this.#value(trees, value, symbol.returns, isResource(heir) ? undefined : heir.returns);
      else this.#object(trees, value, lists);
    }
    return this.#encounters;
  }

  #at(trees: ChangeTree[], at: number, spot: Partial<Place>, former?: Property): void {
    const isOfPatch = at === patchedIn || at === unwritten;
    // What a patch sets is met in the patch's own file.
    if (isOfPatch && spot.value) return;
    const line = isOfPatch ? this.#mention.line : at;
    for (const { changes } of trees)
      for (const change of changes) {
        const found = touchOf(change, {
          mention: this.#mention,
          release: this.#releases[1],
          ...spot,
        });
        const touch = this.#isGuess || spot.isHidden ? atMostMay(found) : found;
        this.#encounters.push({
          change,
          touch,
          line,
          path: [...this.#path],
          former,
          type: spot.type,
        });
      }
  }

  /** An object, or the blocks or the expression that stand for one. */
  #object(trees: ChangeTree[], value: Value, lists: Pair<Property[]>): void {
    if (value.kind === 'scalar') return;
    if (value.kind === 'list') {
      for (const item of value.items) this.#object(trees, item, lists);
      return;
    }
    const [olds, news] = [byName(lists[0]), byName(lists[1])];
    const names = new Set<string>();
    for (const tree of trees) for (const name of tree.below.keys()) names.add(name);
    if (this.#index.hasTypes)
      for (const name of (value.kind === 'object' ? value.fields : olds).keys()) names.add(name);
    for (const name of names) {
      const [old, now] = [olds.get(name), news.get(name)];
      const given = value.kind === 'object' ? value.fields.get(name) : undefined;
      const { role, form } = this.#mention;
      const isSet = role === 'sets';
      const isHidden = !given && (value.kind === 'hole' || value.isOpen === true);
      if (!given && isSet && old?.readOnly && !now?.required) continue;
      const { line } = given ?? value;
      const field: Value | undefined = isHidden ? holeAt(line) : given;
      const below = trees.map((tree) => tree.below.get(name)).filter((tree) => tree !== undefined);
      // An open object shows all that its own file sets.
      const shown = value.kind === 'hole' ? field : given;
      this.#path.push(name);
      this.#at(below, line, { value: shown, isHidden, now, type: now?.type }, old);
      const isMerged = this.#mergesDefaults && below.some((tree) => tree.below.size > 0);
      const isFilled =
        isSet && (isEmptyObject(now?.default) || (isMerged && old?.type.kind === 'named'));
      const inner =
        shown ?? (isFilled ? { ...emptyObject(line), isOpen: isMerged && isHidden } : undefined);
      // An expression in place of blocks was written for the newer release.
      const isRewritten =
        form === 'hcl' && role === 'sets' && given?.kind === 'hole' && old?.block && !now?.block;
      if (inner && old && !isRewritten) this.#value(below, inner, old.type, now?.type);
      this.#path.pop();
    }
  }

  #value(trees: ChangeTree[], value: Value, type: TypeRef, now: TypeRef | undefined): void {
    if (type.kind === 'union') this.#union(trees, value, type, now);
    else if ('element' in type) {
      // Terraform's JSON has an object for a single block, and HCL a list for labelled ones.
      if (type.kind === 'map' && value.kind === 'list') {
        for (const item of value.items) this.#value(trees, item, type, now);
        return;
      }
      const isCollection = value.kind === (type.kind === 'map' ? 'object' : 'list');
      if (isCollection && value.kind === 'object') {
        for (const [key, item] of value.fields) {
          this.#path.push(key);
          this.#value(trees, item, type.element, now);
          this.#path.pop();
        }
      } else
        for (const item of isCollection ? childrenOf(value) : [value])
          this.#value(trees, item, type.element, now);
    } else {
      const named = definitionOf(this.#releases[0], type);
      if (named) this.#named(trees, value, named, now);
    }
  }

  #named(outer: ChangeTree[], value: Value, type: NamedType, now: TypeRef | undefined): void {
    const trees = outer.filter(({ below }) => below.size > 0);
    const isAhead = this.#index.hasTypes && this.#index.leadsToChange(type);
    if (trees.length === 0 && (!isAhead || this.#entered?.has(type))) return;
    const entered = this.#entered;
    if (value.kind === 'hole') this.#entered = (entered ?? new Set<NamedType>()).add(type);
    const own = [this.#index.ofType(type) ?? []].flat();
    this.#at(own, value.line, { value, type: now && leafOf(now) });
    if (type.kind === 'object') {
      const heirs = now ? objectTypesIn(this.#releases[1], now) : [];
      const heir = heirs.find(({ name }) => name === type.name) ?? heirs[0];
      this.#object([...trees, ...own], value, [type.properties, heir?.properties ?? none]);
    }
    this.#entered = entered;
  }

  #union(trees: ChangeTree[], value: Value, union: UnionRef, now: TypeRef | undefined): void {
    const token = taggedToken(union, value);
    const fitting = union.members.filter((member) =>
      token ? member.kind === 'named' && member.token === token : this.#canHold(member, value),
    );
    const wasGuess = this.#isGuess;
    this.#isGuess ||= fitting.length > 1;
    for (const member of fitting) this.#value(trees, value, member, now);
    this.#isGuess = wasGuess;
  }

  #canHold(member: TypeRef, value: Value): boolean {
    if (value.kind === 'hole' || member.kind === 'union') return true;
    if ('element' in member) return value.kind === (member.kind === 'map' ? 'object' : 'list');
    const [type] = namedTypesIn(this.#releases[0], member);
    if (type?.kind !== 'object') return type !== undefined && value.kind === 'scalar';
    const names = byName(type.properties);
    return value.kind === 'object' && [...value.fields.keys()].every((name) => names.has(name));
  }
}

function leafOf(type: TypeRef): TypeRef {
  return 'element' in type ? leafOf(type.element) : type;
}

/** A default of `{}` is how a schema has the defaults within an absent object filled in. */
function isEmptyObject(value: JsonValue | undefined): boolean {
  return typeof value === 'object' && JSON.stringify(value) === '{}';
}

function listOf(release: Release, symbol: ApiSymbol | undefined, { role }: Mention): Property[] {
  if (!symbol) return [];
  const isWritten = role === 'sets' || role === 'patches';
  if (!isResource(symbol)) return isWritten ? symbol.inputs : symbol.outputs;
  if (role === 'looksUp') return symbol.state ?? symbol.identity ?? [];
  if (ecosystemOf(release, symbol).values.hasOneList) return attributesOf(symbol);
  if (!isWritten) return symbol.outputs;
  return symbol.kind === 'provider' ? [...release.configuration, ...symbol.inputs] : symbol.inputs;
}

/** Gives each argument of a call the names that its position has in the two releases. */
function byPosition({ value }: Mention, lists: Pair<Property[]>): Value {
  if (value.kind !== 'list') return value;
  const fields = lists.flatMap((list) =>
    value.items.slice(0, list.length).map((item, at) => [list[at]?.name ?? '', item] as const),
  );
  return { kind: 'object', line: value.line, fields: new Map(fields), isOpen: value.isOpen };
}
