import { ecosystemOf } from '../ecosystems/index.ts';
import { authoredText } from '../model/annotation.ts';
import type { SymbolList } from '../model/change-kinds.ts';
import { isAnonymous, isResource } from '../model/lookup.ts';
import { gather, groupBy, lazy } from '../model/maps.ts';
import { readIn } from '../model/skeleton.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, Method } from '../model/symbol.ts';
import type { EnumMember, NamedType } from '../model/types.ts';
import { resultsOf } from '../model/results.ts';
import { Claims, toAnchorPart } from './names.ts';
import { PageParts } from './page-parts.ts';
import { memberWeight, topRowWeight, repeatWeight, total, type Weight } from './page-weight.ts';
import {
  createChildNodes,
  createNode,
  foldCoreTypes,
  growTrees,
  type PropertyNode,
  requiredFirst,
} from './property-tree.ts';
import type { ReleasePage } from './page-kinds.ts';

/** The id of the element that the skip link leads to. */
export const contentAnchor = 'page:content';

export type ListName = SymbolList | 'configuration';

type Anchored = Property | Method | NamedType | EnumMember;

export interface PropertyList {
  name: ListName;
  method?: Method;
  nodes: PropertyNode[];
  /** Properties that an earlier row already describes, and which only link to it. */
  repeats: { property: Property; anchor: string }[];
}

/** Every anchor of one page and its continuations. Properties choose first; headings take what is left. */
export class PageAnchors {
  readonly #claims = Claims.ofAnchors([contentAnchor]);
  readonly #lists = new Map<string, PropertyList>();
  readonly #anchors = new Map<Anchored, string>();
  readonly #typeRows = new Map<NamedType, PropertyNode[]>();
  readonly #rootsByAnchor = lazy(
    () => new Map<string | undefined, PropertyNode>(this.roots().map((it) => [it.anchor, it])),
  );
  readonly #release: Release;
  readonly #page: ReleasePage;
  #parts?: PageParts;
  #grown = false;

  constructor(release: Release, page: ReleasePage) {
    this.#release = release;
    this.#page = page;
    if (page.kind === 'symbol') this.#addSymbol(readIn(release, page.symbol));
    else if (page.kind === 'types') this.#addTypes(page.types.map((it) => readIn(release, it)));
    else if (page.path === '')
      this.#addList('configuration', requiredFirst(release.configuration), new Map());
  }

  /** The anchor of a top-level property, a method, a type or one of a type's members. */
  of(target: Anchored): string | undefined {
    return this.#anchors.get(target);
  }

  /** The anchor of a nested property, if the page has room for its row. */
  ofPath(path: Property[]): string | undefined {
    let node = path[0] && this.#rootsByAnchor().get(this.of(path[0]));
    for (const property of path.slice(1)) {
      if (!node) return undefined;
      node = gather(node.branches, ({ nodes = [] }) => nodes).find(
        (it) => it.property === property,
      );
    }
    return node?.anchor;
  }

  list(name: ListName, method?: Method): PropertyList {
    this.#grow();
    return this.#lists.get(listKey(name, method)) ?? { name, nodes: [], repeats: [] };
  }

  lists(): PropertyList[] {
    return [...this.#lists.values()];
  }

  parts(): PageParts {
    return (this.#parts ??= new PageParts(this.#weighRows()));
  }

  rowsOf(type: NamedType): PropertyNode[] {
    return this.#typeRows.get(type) ?? [];
  }

  roots(): PropertyNode[] {
    this.#grow();
    return gather(this.lists(), (list) => list.nodes);
  }

  /** Slugs hold no colon, so the fallback is free. */
  heading(slug: string): string {
    return slug === '' || this.#claims.has(slug) ? `${slug}:section` : slug;
  }

  /** Links from other pages need top-level anchors only, so trees wait until they are shown. */
  #grow(): void {
    if (this.#grown) return;
    this.#grown = true;
    growTrees(this.#release, this.roots(), this.#claims);
    foldCoreTypes(this.#release, this.roots());
  }

  #weighRows() {
    const repeats = groupBy(
      this.lists().flatMap((list) => list.repeats),
      ({ anchor }) => anchor,
    );
    const weigh = ({ property, anchor }: PropertyNode) => {
      const again = repeats.get(anchor)?.map((repeat) => repeat.property) ?? [];
      const weight = total([
        topRowWeight(this.#release, property),
        ...again.map(() => repeatWeight),
      ]);
      return { members: [property, ...again], weight };
    };
    if (this.#page.kind !== 'types') return this.lists().flatMap(({ nodes }) => nodes.map(weigh));
    return this.#page.types.flatMap<{ members: (Property | EnumMember)[]; weight: Weight }>(
      (type) =>
        type.kind === 'enum'
          ? type.members.map((member) => ({ members: [member], weight: memberWeight(member) }))
          : this.rowsOf(type).map(weigh),
    );
  }

  #addSymbol(symbol: ApiSymbol): void {
    const shown: Shown = new Map();
    const isOrdered = isResource(symbol) ? symbol.kubernetes : symbol.positional;
    const implicit = ecosystemOf(this.#release, symbol).implicitOutputs(symbol);
    this.#addList('inputs', isOrdered ? symbol.inputs : requiredFirst(symbol.inputs), shown);
    this.#addList('outputs', [...implicit, ...resultsOf(symbol)], shown);
    if (!isResource(symbol)) return;

    this.#addList('state', symbol.state ?? [], shown);
    this.#addList('listInputs', symbol.listInputs ?? [], shown);
    this.#addList('identity', symbol.identity ?? [], new Map());
    for (const method of symbol.methods) {
      this.#anchors.set(method, this.#claims.claim(`${toAnchorPart(method.name)}()`));
      const inputs = method.positional ? method.inputs : requiredFirst(method.inputs);
      this.#addList('inputs', inputs, new Map(), method);
      this.#addList('outputs', resultsOf(method), new Map(), method);
    }
  }

  #addList(name: ListName, properties: Property[], shown: Shown, method?: Method): void {
    const list: PropertyList = { name, method, nodes: [], repeats: [] };
    const prefix = method ? `${this.of(method) ?? ''}.` : '';
    for (const property of properties) {
      const namesakes = shown.get(property.name) ?? [];
      let anchor = namesakes.find((node) => addsNothing(property, node.property))?.anchor;
      if (anchor === undefined) {
        const wanted = prefix + toAnchorPart(property.name);
        anchor = this.#claims.claim(this.#claims.has(wanted) ? `${wanted}:${name}` : wanted);
        const node = createNode(this.#release, property, anchor);
        list.nodes.push(node);
        shown.set(property.name, [...namesakes, node]);
      } else {
        list.repeats.push({ property, anchor });
      }
      this.#anchors.set(property, anchor);
    }
    this.#lists.set(listKey(name, method), list);
  }

  #addTypes(types: NamedType[]): void {
    for (const type of types) {
      // An anonymous type is named by a path, which is also that of a row.
      const name = toAnchorPart(type.name);
      const anchor = isAnonymous(type) ? name : this.#claims.claim(name);
      this.#anchors.set(type, isAnonymous(type) ? this.#claims.claim(`${name}:type`) : anchor);
      if (type.kind === 'enum') {
        for (const member of type.members) {
          const memberAnchor = `${anchor}.${toAnchorPart(String(member.value))}`;
          this.#anchors.set(member, this.#claims.claim(memberAnchor));
        }
        continue;
      }
      const rows = createChildNodes(this.#release, type.properties, anchor, this.#claims);
      this.#typeRows.set(type, rows);
      for (const row of rows) this.#anchors.set(row.property, row.anchor);
    }
  }
}

/** The rows so far, by wire name. */
type Shown = Map<string, PropertyNode[]>;

function listKey(name: ListName, method?: Method): string {
  return method ? `${name} ${method.name}` : name;
}

const rowFacts = ['deprecation', 'secret', 'default', 'constant'] as const;

function addsNothing(property: Property, earlier: Property): boolean {
  const { description } = property;
  return (
    (description === earlier.description ||
      ['', authoredText(earlier.description)].includes(authoredText(description))) &&
    rowFacts.every((fact) => !property[fact] || isAlike(property[fact], earlier[fact])) &&
    isAlike(property.type, earlier.type)
  );
}

/** Whether or not they are plain. */
function isAlike(left: unknown, right: unknown): boolean {
  if (!hasParts(left) || !hasParts(right)) return left === right;
  if (Array.isArray(left) !== Array.isArray(right)) return false;
  for (const key in left) if (key !== 'plain' && !isAlike(left[key], right[key])) return false;
  for (const key in right)
    if (key !== 'plain' && right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return true;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
