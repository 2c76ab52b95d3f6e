import type { Property } from '../model/property.ts';
import type { PageAnchors } from '../routes/page-anchors.ts';
import { type ReleasePage, wholeOf } from '../routes/page-kinds.ts';
import { flattenTrees } from '../routes/property-tree.ts';
import { claimedAddress } from '../routes/reference-pages/claims.ts';
import { readRegistryLink } from '../routes/registry-links.ts';
import { providerPaths } from '../routes/site-routes.ts';
import { contextQuestions, type ReleaseContext, type ReleaseInfo } from './release-context.ts';

/** The page on which a link stands. */
interface Page {
  context: ReleaseContext;
  route: ReleasePage;
}

/**
 * Where an absolute URL leads from a page, or from the row that has the text `row`. Nothing when it
 * would only lead back there.
 */
export function followAddress(page: Page, url: string, row?: string): string | undefined {
  const { context, route } = page;
  if (isAnnotation(page, url, row)) return undefined;
  const { prefixes } = context.info.referenceClaims ?? {};
  if (prefixes && claimedAddress(url, prefixes))
    return claimedTarget(context, { path: route.path, url, row });
  return readRegistryLink(url) ? (registryTarget(context, url) ?? url) : url;
}

/** Whether `followAddress` leaves the URL as it is on every page, without a question. */
export function leadsElsewhere({ info }: ReleaseContext, url: string): boolean {
  const { prefixes } = info.referenceClaims ?? {};
  const isClaimed = prefixes && claimedAddress(url, prefixes);
  return !isClaimed && !url.includes(latestFolder(info)) && !readRegistryLink(url);
}

const registryTarget = contextQuestions.define('registry link', ({ authoredLinks }, url: string) =>
  authoredLinks.resolveAddress(url),
);

const claimedTarget = contextQuestions.define('claimed link', followClaimed);

function followClaimed(
  { info, routes, referenceTargets: targets }: ReleaseContext,
  { path, url, row }: { path: string; url: string; row?: string },
): string | undefined {
  const address = claimedAddress(url, info.referenceClaims?.prefixes ?? []);
  const route = routes.pageAt(path);
  if (!address || !targets || !route) return url;

  const target = targets.find(address) ?? targets.find({ ...address, fragment: '' });
  if (!target || !targets.namesSymbol(address)) return url;
  const property = target.steps.at(-1);
  const href = routes.pathHref(target.symbol, target.steps);
  const isOwnRow =
    row !== undefined &&
    property !== undefined &&
    [property.description, property.deprecation].includes(row) &&
    shows(routes.anchorsOf(wholeOf(route)), property);
  return isOwnRow || href === routes.pageHref(route) ? undefined : href;
}

/** Whether `provdoc annotate` wrote this link, which then points at where it stands. */
function isAnnotation({ context, route }: Page, url: string, row?: string): boolean {
  const latest = latestFolder(context.info);
  if (row === undefined) return route.kind === 'symbol' && url.endsWith(latest + route.path);
  const isLink = (line: string) => line.trim() === `[Reference Page](${url})`;
  return url.includes(latest) && row.split('\n').some(isLink);
}

function latestFolder({ providerRoot }: ReleaseInfo): string {
  return `/${providerRoot.split('/').at(-2) ?? ''}/${providerPaths.latest}`;
}

function shows(anchors: PageAnchors, property: Property): boolean {
  return (
    anchors.of(property) !== undefined ||
    flattenTrees(anchors.roots()).some((node) => node.property === property)
  );
}
