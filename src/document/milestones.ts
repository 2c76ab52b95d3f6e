import type { PropertySite } from '../languages/spelling.ts';
import { isAnonymous } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import { listPrefix, type Milestones } from './history.ts';
import type { PageContext } from './page-context.ts';

/** Changes are recorded on the symbol or named type, by the path from there. */
export function milestonesOfProperty(
  { view, page }: PageContext,
  { name }: Property,
  { owner, side, state }: PropertySite,
): Milestones {
  const { history, release } = view;
  if (owner === 'configuration') return history.milestonesOf('overview', release.name, name);
  const isType = 'kind' in owner && !('inputs' in owner);
  if (isType && !isAnonymous(owner)) return history.milestonesOf('type', owner.token, name);

  const home = page.kind === 'types' ? page.parent : page;
  if (home.kind !== 'symbol') return {};
  const parent = owner === home.symbol ? '' : `${owner.name}${isType ? '' : '()'}.`;
  const list = listPrefix(state ? 'state' : `${side}s`);
  return history.milestonesOf(home.symbol.kind, home.symbol.token, list + parent + name);
}
