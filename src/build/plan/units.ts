import type { ProviderListing } from '../../document/blocks.ts';
import type { Guide } from '../../document/guides/guide.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import type { ReleaseInfo } from '../../document/release-context.ts';
import type { ClaimedFolder } from '../../routes/reference-pages/claims.ts';
import type { Landing } from '../../routes/reference-pages/landings.ts';
import type { RemovedPages } from '../../routes/site-routes.ts';
import type { DrawnComparison } from '../../site/page.ts';
import type { ReleaseRole } from '../../site/placeholders.ts';
import type { Policy } from '../../model/policy.ts';
import type { Feed } from '../../writers/listings/feed.ts';
import type { SearchableGuide } from '../../writers/search/guide-topic.ts';
import type { Removal } from '../../writers/search/release-topics.ts';

export interface SitePlan {
  site: SiteInfo;
  providers: ProviderListing[];
  units: Unit[];
  /** Logos, and the images of guides. */
  files: Files;
}

/** Files that are rendered together, and that depend on nothing but their unit's `input`. */
export type Unit = ReleaseUnit | ComparisonUnit | SiteUnit | IndexUnit;

/** Files by their path, with `/` between segments. */
export type Files = Map<string, Uint8Array>;

interface UnitBase {
  pageCount: number;
  /** Stands for the time and memory that rendering takes, in bytes of model. */
  weight: number;
}

export interface PlannedRelease extends ReleaseInfo {
  modelFile: string;
  /** Holds the `History` up to this release. The first has none. */
  historyFile?: string;
  /** Holds the author's pages that fit it, as pairs of a path and a `Template`. */
  templatesFile?: string;
}

export interface ReleaseUnit extends UnitBase {
  kind: 'release';
  /** Its `root` is that of its first address. Its files are rendered `asAnyRelease`. */
  input: PlannedRelease;
  /** Below the site's base, the version's own first. */
  addresses: [Address, ...Address[]];
  /** By the path of each of its pages, that of the same thing in the latest release, if that has it. */
  inLatest: Map<string, string | undefined>;
  /** It came before the latest, so its pages may borrow their content from newer releases. */
  isOlder: boolean;
  /** The URL of its comparison with the latest release, unless it is that release. */
  upgradeHref?: string;
}

/** Only the latest release has a second address. */
export function isLatest({ addresses }: ReleaseUnit): boolean {
  return addresses.length > 1;
}

export interface Address {
  path: string;
  role: ReleaseRole;
}

export interface PlannedComparison {
  before: PlannedRelease;
  after: PlannedRelease;
  /** Holds the `Change[]`, as JSON. */
  changesFile: string;
  /** The URL of the comparison's first page. */
  root: string;
  /** Set where the site leaves the comparing to the browser. */
  drawn?: DrawnComparison;
}

export interface ComparisonUnit extends UnitBase {
  kind: 'comparison';
  input: PlannedComparison;
  /** Below the site's base. */
  path: string;
}

/** A provider's latest release, with its `latest` address as `root`. */
export interface LatestRelease {
  segment: string;
  release: PlannedRelease;
  pagePaths: string[];
}

/** The files that belong to no release: home, search, 404, guides and the changelogs. */
export interface SiteUnit extends UnitBase {
  kind: 'site';
  input: {
    latest: LatestRelease[];
    guides: Guide[];
    providers: ProviderListing[];
    /** In the order of `providers`. */
    feeds: Feed[];
    /** For the comparisons that browsers make. */
    policy?: Policy;
    landings: Landing[];
    claimed: ClaimedFolder[];
    removedPages: [segment: string, pages: RemovedPages][];
  };
}

/** These are made from documents, so they need not wait for the HTML. */
export type IndexUnit = SearchUnit | NamesUnit;

export function isIndex<Some extends Pick<Unit, 'kind'>>(
  unit: Some,
): unit is Extract<Some, Pick<IndexUnit, 'kind'>> {
  return unit.kind === 'search' || unit.kind === 'names';
}

/** The names of a release that is not the latest. */
interface NamesUnit extends UnitBase {
  kind: 'names';
  input: PlannedRelease;
}

/** The search indexes of the whole site. */
interface SearchUnit extends UnitBase {
  kind: 'search';
  /** Its `guides` are those of no provider. */
  input: { guides: SearchableGuide[]; providers: SearchedProvider[] };
}

export interface SearchedProvider {
  latest: PlannedRelease;
  older: { release: PlannedRelease; removal?: Removal }[];
  guides: SearchableGuide[];
  /** Of each release with the one before it. */
  comparisons: PlannedComparison[];
}
