import type { Property } from '../model/property.ts';
import type { PageAnchors } from '../routes/page-anchors.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import { flattenTrees } from '../routes/property-tree.ts';
import { claimedAddress } from '../routes/reference-pages/claims.ts';
import { providerPaths } from '../routes/site-routes.ts';
import type { ReleaseContext } from './release-context.ts';

/** The page on which a link stands. */
interface Page {
  context: ReleaseContext;
  route: ReleasePage;
  href: string;
  anchors: PageAnchors;
}

/**
 * Where an absolute URL leads from a page, or from the row that has the text `row`. Nothing when it
 * would only lead back there.
 */
export function followAddress(page: Page, url: string, row?: string): string | undefined {
  const { info, routes, referenceTargets } = page.context;
  if (isAnnotation(page, url, row)) return undefined;
  const address = info.referenceClaims && claimedAddress(url, info.referenceClaims.prefixes);
  const targets = address && referenceTargets();
  if (!targets) return page.context.authoredLinks().resolveAddress(url) ?? url;

  const target = targets.find(address) ?? targets.find({ ...address, fragment: '' });
  if (!target || !targets.namesSymbol(address)) return url;
  const property = target.steps.at(-1);
  const href = routes.pathHref(target.symbol, target.steps);
  const isOwnRow =
    row !== undefined &&
    property !== undefined &&
    [property.description, property.deprecation].includes(row) &&
    shows(page, property);
  return isOwnRow || href === page.href ? undefined : href;
}

/** Whether `provdoc annotate` wrote this link, which then points at where it stands. */
function isAnnotation({ context, route }: Page, url: string, row?: string): boolean {
  const folder = context.info.providerRoot.split('/').at(-2) ?? '';
  const latest = `/${folder}/${providerPaths.latest}`;
  if (row === undefined) return route.kind === 'symbol' && url.endsWith(latest + route.path);
  const isLink = (line: string) => line.trim() === `[Reference Page](${url})`;
  return url.includes(latest) && row.split('\n').some(isLink);
}

function shows({ anchors }: Page, property: Property): boolean {
  return (
    anchors.of(property) !== undefined ||
    flattenTrees(anchors.roots()).some((node) => node.property === property)
  );
}
