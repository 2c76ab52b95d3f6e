import {
  idOf,
  isSymbol,
  memberWithId,
  namedTypesIn,
  propertiesOf,
  propertiesOfType,
} from '../model/lookup.ts';
import { gather } from '../model/maps.ts';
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
export function hrefOfLocator(routes: ReleaseRoutes, locator: Locator): string | undefined {
  const found = locate(routes.release, locator);
  return found && hrefOfPath(routes, found.member, found.path);
}

/** Those of the rows right below it, in the order of `stepsFrom`. */
export function hrefsBelowLocator(routes: ReleaseRoutes, locator: Locator): (string | undefined)[] {
  const found = locate(routes.release, locator);
  if (!found) return [];
  const { member, path } = found;
  const rows = stepsFrom(routes.release, member, path.at(-1));
  return rows.map((row) => hrefOfPath(routes, member, [...path, row]));
}

/** The rows right below `parent`, or else the member's top rows. */
export function stepsFrom(release: Release, member: Member, parent?: Property): Property[] {
  if (parent) return gather(namedTypesIn(release, parent.type), propertiesOfType);
  return isSymbol(member) ? propertiesOf(member) : propertiesOfType(member);
}

function locate(release: Release, [id, ...positions]: Locator) {
  const member = memberWithId(release, id);
  if (!member) return undefined;
  const path: Property[] = [];
  for (const position of positions) {
    const step = stepsFrom(release, member, path.at(-1))[position];
    if (!step) return undefined;
    path.push(step);
  }
  return { member, path };
}

function hrefOfPath(routes: ReleaseRoutes, member: Member, path: Property[]): string | undefined {
  if (isSymbol(member)) return routes.pathHref(member, path);
  return routes.has(member) ? routes.href(member, path[0]) : undefined;
}
