import type { Severity } from '../diff/change.ts';
import type { ExternalRef } from '../model/types.ts';
import type { ReferenceClaims } from '../routes/reference-pages/claims.ts';
import type { ReleasePage } from '../routes/release-pages.ts';
import type { Guide } from './guides/guide.ts';
import type { Landing, RemovedPages } from './landings.ts';

/** All that one process is told. The build writes it to `job.json` in Astro's root. */
export interface RenderJob extends SiteSubject {
  site: SiteInfo;
  /** The pages of no release are wanted. Otherwise the lists of `SiteSubject` are empty. */
  hasSitePages: boolean;
  search?: SearchSubject;
  releases: ReleaseTask[];
  comparisons: ComparisonTask[];
}

export const jobFile = 'job.json';

/** What the pages of no release show. */
export interface SiteSubject {
  /** Each provider's latest release, with its `latest` address as `root`. */
  latest: { segment: string; subject: ReleaseSubject; pagePaths: string[] }[];
  guides: Guide[];
  providers: ProviderListing[];
  landings: Landing[];
  removedPages: [segment: string, pages: RemovedPages][];
}

export const noSitePages: SiteSubject = {
  latest: [],
  guides: [],
  providers: [],
  landings: [],
  removedPages: [],
};

export interface SearchSubject {
  guides: { title: string; href: string; markdown: string }[];
  /** Each provider's latest, with its `latest` address as `root`. */
  releases: ReleaseSubject[];
  /** Of each release with the one before it. */
  comparisons: ComparisonSubject[];
}

/** Files by their path, with `/` between segments. */
export type Files = Map<string, Uint8Array>;

/** What every page shows. A change here renders every page anew. */
export interface SiteInfo {
  title: string;
  description?: string;
  /** With a slash at both ends. */
  base: string;
  /** Such as `https://example.com`, when the site's address is known. */
  origin?: string;
  repository?: string;
  assets: SiteAssets;
}

/** URLs of the files that every page loads. */
export interface SiteAssets {
  /** Runs before the first paint. */
  boot: string;
  script: string;
  style: string;
  icon: string;
  fonts: string[];
}

/** A provider on the home page. */
export interface ProviderListing {
  title: string;
  href: string;
  /** Its folder at the top of the site. */
  segment: string;
  summary: string;
  ecosystem: string;
  contents: string;
  latestVersion: string;
  changelogHref: string;
  /** Newest first. */
  releases: ReleaseListing[];
}

interface ReleaseListing {
  version: string;
  href: string;
  /** What changed since the release before it. */
  fromPrevious?: ComparisonListing;
  /** What an upgrade from it to the latest changes. */
  toLatest?: ComparisonListing;
}

export interface ComparisonListing {
  /** The other release's version. */
  version: string;
  href: string;
  counts: Record<Severity, number>;
}

export interface ReleaseSubject {
  /** The provider's title. */
  title: string;
  version: string;
  modelFile: string;
  /** The URL that the release's links start with. */
  root: string;
  providerRoot: string;
  /** Holds the `History` up to this release. The first has none. */
  historyFile?: string;
  /** Where other providers on the site document what this release refers to. */
  externalLinks: [key: string, href: string][];
  referenceClaims?: ReferenceClaims;
}

/** A share of one release's pages. */
export interface ReleaseTask extends ReleaseSubject {
  /** Holds the task's MDX below `mdx/`, and its HTML below Astro's output. */
  folder: string;
  share: { index: number; count: number };
}

/** The pages of what changed between two releases. */
export interface ComparisonSubject {
  before: ReleaseSubject;
  after: ReleaseSubject;
  /** Holds the `Change[]`, as JSON. */
  changesFile: string;
  /** The URL of the comparison's first page. */
  root: string;
  changelogHref: string;
}

interface ComparisonTask extends ComparisonSubject {
  /** Holds the task's HTML below Astro's output. */
  folder: string;
}

export function externalKey(ref: Pick<ExternalRef, 'provider' | 'target' | 'token'>): string {
  return `${ref.provider} ${ref.target} ${ref.token}`;
}

/** A symbol's types stay with it, because their rows are the same. */
export function takeShare(
  pages: ReleasePage[],
  { index, count }: ReleaseTask['share'],
): ReleasePage[] {
  const positions = new Map(pages.map((page, position) => [page, position]));
  return pages.filter(
    (page) => (positions.get('parent' in page ? page.parent : page) ?? 0) % count === index,
  );
}
