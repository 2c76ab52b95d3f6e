import { claimedAddress } from '../routes/reference-pages/claims.ts';
import type { Property } from '../model/property.ts';
import { flattenTrees } from '../routes/property-tree.ts';
import { providerPaths } from '../routes/site-routes.ts';
import { ReferenceTargets } from '../routes/reference-pages/targets.ts';
import type { PageContext } from './page-context.ts';
import type { ReleaseContext } from './release-context.ts';

const targetsByRelease = new WeakMap<ReleaseContext, ReferenceTargets>();

/**
 * Where an absolute URL leads from a page, or from the row that has the text `row`. Nothing when it
 * would only lead back there.
 */
export function followAddress(page: PageContext, url: string, row?: string): string | undefined {
  const { view } = page;
  if (isAnnotation(page, url, row)) return undefined;
  const claims = view.subject.referenceClaims;
  const address = claims && claimedAddress(url, claims.prefixes);
  if (!address) return url;

  const targets = targetsByRelease.get(view) ?? new ReferenceTargets(view.routes, claims);
  targetsByRelease.set(view, targets);
  const place = targets.find(address) ?? targets.find({ ...address, fragment: '' });
  const property = place?.steps.at(-1);
  const href = place ? targets.places.href(place) : view.routes.root;
  const isOwnRow =
    row !== undefined &&
    property !== undefined &&
    [property.description, property.deprecation].includes(row) &&
    shows(page, property);
  return isOwnRow || href === view.routes.pageHref(page.page) ? undefined : href;
}

/** Whether `provdoc annotate` wrote this link, which then points at where it stands. */
function isAnnotation({ view, page }: PageContext, url: string, row?: string): boolean {
  const folder = view.subject.providerRoot.split('/').at(-2) ?? '';
  const latest = `/${folder}/${providerPaths.latest}`;
  if (row === undefined) return page.kind === 'symbol' && url.endsWith(latest + page.path);
  const isLink = (line: string) => line.trim() === `[Reference Page](${url})`;
  return url.includes(latest) && row.split('\n').some(isLink);
}

function shows({ anchors }: PageContext, property: Property): boolean {
  return (
    anchors.of(property) !== undefined ||
    flattenTrees(anchors.roots()).some((node) => node.property === property)
  );
}
