import {
  idOf,
  isSymbol,
  memberWithId,
  objectTypesIn,
  propertiesOf,
  propertiesOfType,
} from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Member, Release } from '../model/release.ts';
import type { ReleaseRoutes } from './release-routes.ts';

/** A member or one of its rows, as plain data: its id, and the position of each step. */
export type Locator = [id: string, ...positions: number[]];

export function locatorOf(release: Release, member: Member, path: Property[]): Locator {
  const positionOf = (step: Property, at: number) =>
    stepsFrom(release, member, path[at - 1]).indexOf(step);
  return [idOf(member), ...path.map(positionOf)];
}

/** Nothing, if the release has no such member or row. */
export function hrefOfLocator(
  routes: ReleaseRoutes,
  [id, ...positions]: Locator,
): string | undefined {
  const member = memberWithId(routes.release, id);
  if (!member) return undefined;
  const path: Property[] = [];
  for (const position of positions) {
    const step = stepsFrom(routes.release, member, path.at(-1))[position];
    if (!step) return undefined;
    path.push(step);
  }
  if (isSymbol(member)) return routes.pathHref(member, path);
  return routes.has(member) ? routes.href(member, path[0]) : undefined;
}

function stepsFrom(release: Release, member: Member, parent?: Property): Property[] {
  if (parent) return objectTypesIn(release, parent.type).flatMap(({ properties }) => properties);
  return isSymbol(member) ? propertiesOf(member) : propertiesOfType(member);
}
