import type { PropertySite } from '../../languages/spelling.ts';
import type { Change, Subject } from '../../diff/change.ts';
import { indexOf, isResource, namedTypesIn } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { withAnchor } from '../../routes/names.ts';
import { PageAnchors } from '../../routes/page-anchors.ts';
import type { ReleaseContext } from '../release-context.ts';

export type Owner = ApiSymbol | NamedType | 'configuration';

interface Step {
  property: Property;
  site: PropertySite;
}

/** Where a change is, or would be, in one release. */
export interface Place {
  view: ReleaseContext;
  owner: Owner;
  method?: Method;
  /** As many of the change's steps as the release has. */
  steps: Step[];
  /** The release has the very thing that changed. */
  isExact: boolean;
}

/** What leads from a subject to one of its properties. */
type Trail = Pick<Change, 'steps' | 'lists' | 'method'>;

const listNames = ['inputs', 'outputs', 'state', 'listInputs', 'identity'] as const;

export function findOwner(
  view: ReleaseContext,
  kind: Subject['kind'],
  token: string,
): Owner | undefined {
  if (kind === 'overview') return 'configuration';
  const { types, functions, resources } = indexOf(view.release);
  return (kind === 'type' ? types : kind === 'function' ? functions : resources).get(token);
}

export function isSymbol(owner: Owner): owner is ApiSymbol {
  return typeof owner === 'object' && 'inputs' in owner;
}

export function locate(view: ReleaseContext, owner: Owner, trail: Trail): Place {
  const methods = isSymbol(owner) && isResource(owner) ? owner.methods : [];
  const method = methods.find(({ name }) => name === trail.method);
  if (trail.method !== undefined && !method) return { view, owner, steps: [], isExact: false };

  const steps: Step[] = [];
  let candidates = firstSteps(view, method ?? owner, trail);
  for (const name of trail.steps) {
    const step = candidates.find(({ property }) => property.name === name);
    if (!step) break;
    steps.push(step);
    candidates = namedTypesIn(view.release, step.property.type).flatMap((type) =>
      type.kind === 'object' ? stepsOf(type.properties, { ...step.site, owner: type }) : [],
    );
  }
  return { view, owner, method, steps, isExact: steps.length === trail.steps.length };
}

function firstSteps(view: ReleaseContext, owner: Owner | Method, { lists }: Trail): Step[] {
  if (owner === 'configuration')
    return stepsOf(view.release.configuration, { owner, side: 'input' });
  if (!('inputs' in owner)) {
    const site = { owner, side: view.sidesOf(owner)[0] };
    return owner.kind === 'object' ? stepsOf(owner.properties, site) : [];
  }
  const held: Partial<Record<(typeof listNames)[number], Property[]>> = owner;
  return (lists ?? listNames).flatMap((list) =>
    stepsOf(held[list] ?? [], {
      owner,
      side: list === 'outputs' ? 'output' : 'input',
      state: list === 'state',
    }),
  );
}

function stepsOf(properties: Property[], site: PropertySite): Step[] {
  return properties.map((property) => ({ property, site }));
}

/** Links to places in one release's reference, by anchors that its HTML holds. */
export class ReferenceLinks {
  /** Growing a page's trees is costly, and a symbol's changes come one after another. */
  #last?: { symbol: ApiSymbol; anchors: PageAnchors };

  hrefOf({ view, owner, method, steps: [first, ...nested] }: Place): string {
    const target = owner === 'configuration' ? '' : owner;
    const topLevel = view.routes.href(target, first?.property);
    if (!isSymbol(owner) || (nested.length === 0 && (first || !method))) return topLevel;

    const anchors = this.#anchorsOf(view, owner);
    let anchor = first ? anchors.of(first.property) : method && anchors.of(method);
    let node = anchors.roots().find((root) => root.anchor === anchor);
    for (const { property } of nested) {
      node = node?.branches
        .flatMap((branch) => branch.nodes ?? [])
        .find((child) => child.property === property);
      if (!node) return continuedHref(view, nested.at(-1)) ?? topLevel;
      anchor = node.anchor;
    }
    return anchor === undefined ? topLevel : withAnchor(view.routes.href(owner), anchor);
  }

  #anchorsOf(view: ReleaseContext, symbol: ApiSymbol): PageAnchors {
    if (this.#last?.symbol !== symbol) {
      const href = view.routes.href(symbol);
      const page = view.routes.pages.find((each) => view.routes.pageHref(each) === href);
      if (!page) throw new Error(`${symbol.token} has no page`);
      this.#last = { symbol, anchors: new PageAnchors(view.release, page) };
    }
    return this.#last.anchors;
  }
}

/** What a symbol's page has no room for is on a page of types. */
function continuedHref(view: ReleaseContext, step: Step | undefined): string | undefined {
  const owner = step?.site.owner;
  return typeof owner === 'object' && 'properties' in owner
    ? view.routes.href(owner, step?.property)
    : undefined;
}
