import type { Counts } from '../diff/change.ts';
import type { Block, Document, ProviderListing } from '../document/blocks.ts';
import type { ComparisonSummary } from '../document/changes/heads.ts';
import type { Guide } from '../document/guides/guide.ts';
import type { ReleaseDocument } from '../document/index.ts';
import type { SiteInfo } from '../document/pages/site.ts';
import type { ReleaseInfo } from '../document/release-context.ts';
import type { Link } from '../document/text.ts';
import type { LanguageId, Spelled } from '../model/language.ts';
import type { Policy } from '../model/policy.ts';
import type { ClaimedFolder } from '../routes/reference-pages/claims.ts';
import type { Landing } from '../routes/reference-pages/landings.ts';
import type { MdxPage } from '../writers/mdx/page.ts';

/** What every page shows. A change here renders every page anew. */
export interface Site extends SiteInfo {
  assets: SiteAssets;
}

/** URLs of the files that every page loads. */
export interface SiteAssets {
  /** Runs before the first paint. */
  boot: string;
  script: string;
  /** The compare page's worker. It exists once a provider has two releases. */
  comparer: string;
  style: string;
  /** What a page that lists changes needs beside that. */
  changesStyle: string;
  icon: string;
  fonts: string[];
}

export interface DrawnComparison extends ComparisonSummary {
  /** The provider's, as the policy names it. */
  name: string;
  languages: LanguageId[];
  policy?: Policy;
  /** The built comparisons that cover the same releases, oldest first. */
  steps: (Link & { counts: Counts })[];
}

/** The props of each layout. */
export interface Layouts {
  Reference: {
    document: ReleaseDocument;
    release: ReleaseInfo;
    /** The path of the page's entry in the sidebar. */
    entry: string;
    mdx?: MdxPage;
  };
  Guide: {
    document: Document;
    guide: Guide;
    names: Spelled[];
    tables: Block[][];
    sidebar: Record<'guides' | 'providers', { title: string; href: string }[]>;
  };
  Changelog: { document: Document; listing: ProviderListing };
  /** A comparison that the build has made. */
  Changes: { document: Document; before: ReleaseInfo; after: ReleaseInfo };
  /** A page of one that has an address, and that the browser makes there. */
  DrawnChanges: Layouts['Changes'] & { drawn: DrawnComparison; root: string };
  /** Where the browser makes any other. */
  Compare: { document: Document; listing: ProviderListing; policy?: Policy };
  Home: { document: Document };
  Landing: { landing: Landing };
  Redirect: { title: string; href: string };
  NotFound: { claimed: ClaimedFolder[] };
  Search: object;
}

/** One HTML page, as the build asks Astro for it. */
export type SitePage = { [Name in keyof Layouts]: { layout: Name } & Layouts[Name] }[keyof Layouts];
