import { Claims, toSegment } from './names.ts';

/** Paths below the site's base. Those of folders end with a slash. */
export const sitePaths = {
  home: '',
  search: 'search/',
  notFound: '404.html',
  assets: 'assets/',
  fullTextIndex: 'pagefind/',
} as const;

const latestSegment = 'latest';

export interface ProviderPaths<Release> {
  /** Only redirects to `latest`. */
  root: string;
  latest: string;
  releases: { release: Release; path: string }[];
}

/** Where each provider and each of its releases lives. */
export function assignProviderPaths<
  Provider extends { name: string; releases: { version: string }[] },
>(providers: Provider[]): { provider: Provider; paths: ProviderPaths<Provider['releases'][0]> }[] {
  const roots = Claims.ofPaths(Object.values(sitePaths).map((path) => path.replace('/', '')));
  return providers.map((provider) => {
    const root = `${roots.claim(toSegment(provider.name))}/`;
    const segments = Claims.ofPaths([latestSegment]);
    const releases = provider.releases.map((release) => ({
      release,
      path: `${root}${segments.claim(toSegment(release.version))}/`,
    }));
    return { provider, paths: { root, latest: `${root}${latestSegment}/`, releases } };
  });
}
