import { indexPaths } from '../query/index-paths.ts';
import { Claims, toSegment } from './names.ts';
import type { Picture } from '../model/release.ts';

/** Paths below the site's base. Those of folders end with a slash. */
export const sitePaths = {
  home: '',
  search: 'search/',
  notFound: '404.html',
  assets: 'assets/',
  guides: 'guides/',
  llms: 'llms.txt',
  robots: 'robots.txt',
  sitemap: 'sitemap.xml',
  ...indexPaths,
} as const;

/** Paths below a provider, beside those of its releases. */
export const providerPaths = {
  latest: 'latest/',
  changelog: 'changelog/',
  feed: 'changelog/feed.xml',
  comparisons: 'changes/',
  compare: 'compare/',
  versions: 'versions.json',
  removed: 'removed.json',
  guides: 'guides/',
  guideList: 'guides.json',
} as const;

interface Versioned {
  name: string;
  releases: { version: string }[];
}

export interface PlacedProvider<Provider extends Versioned> {
  provider: Provider;
  paths: {
    /** Only redirects to `latest`. */
    root: string;
    latest: string;
    releases: { release: Provider['releases'][number]; path: string }[];
  };
}

/** Where each provider and each of its releases lives. */
export function assignProviderPaths<Provider extends Versioned>(
  providers: Provider[],
): PlacedProvider<Provider>[] {
  const reserving = (paths: Record<string, string>) =>
    Claims.ofPaths(Object.values(paths).map((path) => path.replace('/', '')));
  const roots = reserving(sitePaths);
  return providers.map((provider) => {
    const root = `${roots.claim(toSegment(provider.name))}/`;
    const segments = reserving(providerPaths);
    const releases = provider.releases.map((release) => ({
      release,
      path: `${root}${segments.claim(toSegment(release.version))}/`,
    }));
    return { provider, paths: { root, latest: root + providerPaths.latest, releases } };
  });
}

/** `consul/changes/3.11.1...3.11.3/`, from the paths of the provider and two of its releases. */
export function comparisonPath(providerRoot: string, before: string, after: string): string {
  const [from, to] = [before, after].map((path) => path.slice(providerRoot.length, -1));
  return `${providerRoot}${providerPaths.comparisons}${from ?? ''}...${to ?? ''}/`;
}

/** The pages that a provider's latest release lacks, under the last release that had each. */
export type RemovedPages = { version: string; href: string; paths: string[] }[];

/** At the top of each release: what the compare page works from. */
export const modelFile = 'model.json.gz';

/** At the top of a split comparison: the words of all its parts. */
export const filterFile = 'filter.json';

/** Where the browser compares any two releases. */
export function compareHref(providerRoot: string, from: string, to: string): string {
  return `${providerRoot}${providerPaths.compare}?${String(new URLSearchParams({ from, to }))}`;
}

export function picturePath({ digest, file }: Picture): string {
  return `${sitePaths.assets}image-${digest}${file.slice(file.lastIndexOf('.')).toLowerCase()}`;
}
