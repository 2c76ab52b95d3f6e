import type { Problem } from '../diagnostics/problem.ts';
import type { Severity } from '../diff/change.ts';
import type { ExternalRef } from '../model/types.ts';

/** All that one run of Astro is told. The build writes it to `job.json` in Astro's root. */
export interface RenderJob {
  site: SiteInfo;
  providers: ProviderListing[];
  releases: ReleaseTask[];
  comparisons: ComparisonTask[];
}

export const jobFile = 'job.json';

export interface SiteInfo {
  title: string;
  description?: string;
  /** With a slash at both ends. */
  base: string;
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

export interface ReleaseListing {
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

export interface ComparisonTask extends ComparisonSubject {
  /** Holds the task's HTML below Astro's output. */
  folder: string;
}

export function externalKey(ref: Pick<ExternalRef, 'provider' | 'target' | 'token'>): string {
  return `${ref.provider} ${ref.target} ${ref.token}`;
}

export function takeShare<Item>(items: Item[], { index, count }: ReleaseTask['share']): Item[] {
  return items.filter((_, position) => position % count === index);
}

/** What the process that runs a job tells the build. */
export type WorkerMessage = { warning: Problem } | { pageRendered: true };

export function tellBuild(message: WorkerMessage): void {
  process.send?.(message);
}

export function warnBuild(warning: Problem): void {
  tellBuild({ warning });
}
