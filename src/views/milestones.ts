import type { PropertySite } from '../languages/spelling.ts';
import { isAnonymous } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Milestones } from './history.ts';
import type { PageView } from './page-view.ts';

/** Changes are recorded on the symbol or named type, by the path from there. */
export function milestonesOfProperty(
  { view, page }: PageView,
  property: Property,
  { owner }: PropertySite,
): Milestones {
  const { history, release } = view;
  if (owner === 'configuration')
    return history.milestonesOf('overview', release.name, property.name);
  if ('kind' in owner && 'inputs' in owner)
    return history.milestonesOf(owner.kind, owner.token, property.name);
  if ('kind' in owner && !isAnonymous(owner))
    return history.milestonesOf('type', owner.token, property.name);

  const home = page.kind === 'types' ? page.parent : page;
  if (home.kind !== 'symbol') return {};
  const parentPath = 'kind' in owner ? owner.name : `${owner.name}()`;
  return history.milestonesOf(
    home.symbol.kind,
    home.symbol.token,
    `${parentPath}.${property.name}`,
  );
}
