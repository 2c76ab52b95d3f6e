/** A small page at a claimed URL, which sends the reader on. */
export interface Landing {
  /** Below the site's base, decoded, with no slash at either end. */
  path: string;
  /** Where the page leads without a fragment. */
  link: LandingLink;
  fragments: [fragment: string, link: LandingLink][];
}

export interface LandingLink {
  href: string;
  label: string;
}

/** The pages that a provider's latest release lacks, under the last release that had each. */
export type RemovedPages = { version: string; href: string; paths: string[] }[];
