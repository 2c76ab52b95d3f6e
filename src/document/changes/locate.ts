import type { Change, Subject } from '../../diff/change.ts';
import { type SymbolList, symbolLists } from '../../model/change-kinds.ts';
import { indexOf, isResource, isSymbol } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { followSteps, type PathStep, stepsOf } from '../../query/property-path.ts';
import type { ReleaseContext } from '../release-context.ts';

export type Owner = ApiSymbol | NamedType | 'configuration';

/** Where a change is, or would be, in one release. */
export interface Found {
  context: ReleaseContext;
  owner: Owner;
  method?: Method;
  /** As many of the change's steps as the release has. */
  steps: PathStep[];
  /** The release has the very thing that changed. */
  isExact: boolean;
}

/** What leads from a subject to one of its properties. */
type Trail = Pick<Change, 'steps' | 'lists' | 'method'>;

export function findOwner(
  context: ReleaseContext,
  kind: Subject['kind'],
  token: string,
): Owner | undefined {
  if (kind === 'guide') return undefined;
  if (kind === 'overview') return 'configuration';
  const { types, functions, resources } = indexOf(context.release);
  return (kind === 'type' ? types : kind === 'function' ? functions : resources).get(token);
}

/** The owner, unless that is a type or the configuration. */
export function asSymbol(owner: Owner | undefined): ApiSymbol | undefined {
  return typeof owner === 'object' && isSymbol(owner) ? owner : undefined;
}

export function locate(context: ReleaseContext, owner: Owner, trail: Trail): Found {
  const symbol = asSymbol(owner);
  const methods = symbol && isResource(symbol) ? symbol.methods : [];
  const method = methods.find(({ name }) => name === trail.method);
  if (trail.method !== undefined && !method) return { context, owner, steps: [], isExact: false };

  const first = firstSteps(context, method ?? owner, trail);
  const steps = followSteps(context.release, first, trail.steps);
  return { context, owner, method, steps, isExact: steps.length === trail.steps.length };
}

function firstSteps(context: ReleaseContext, owner: Owner | Method, { lists }: Trail): PathStep[] {
  if (owner === 'configuration')
    return stepsOf(context.release.configuration, { owner, side: 'input' });
  if (!('inputs' in owner)) {
    const site = { owner, side: context.sidesOf(owner)[0] };
    return owner.kind === 'object' ? stepsOf(owner.properties, site) : [];
  }
  const held: Partial<Record<SymbolList, Property[]>> = owner;
  return (lists ?? symbolLists).flatMap((list) =>
    stepsOf(held[list] ?? [], {
      owner,
      side: list === 'outputs' ? 'output' : 'input',
      state: list === 'state',
    }),
  );
}

/** By an anchor that the reference's HTML holds. */
export function hrefOf({ context, owner, method, steps }: Found): string {
  const path = steps.map(({ property }) => property);
  if (owner === 'configuration') return context.routes.href('', path[0]);
  if (method && path.length === 0) return context.routes.href(owner, method);
  return context.href(owner, path);
}
