import type { Document } from '../../document/blocks.ts';
import type { ReleaseDocument, SiteDocuments } from '../../document/index.ts';
import { wordsIn } from '../../document/text.ts';

export interface SitePage {
  document: Document;
  /** The provider, then the path below it. The latest release has no step of its own. */
  steps: string[];
  /** Every address that links can have for it. */
  hrefs: string[];
  /** Its name in navigation, where that is not its title. */
  label?: string;
  /** Whether it holds the types of one symbol, whose page links to it. */
  isAppendix?: boolean;
}

/** The pages to write, in the order of navigation. A site with one provider needs no list of them. */
export function* sitePages(site: SiteDocuments, onlyLatest: boolean): Iterable<SitePage> {
  const { home, providers } = site;
  if (providers.length > 1) yield { document: home, steps: ['all providers'], hrefs: [home.href] };

  for (const { listing, changelog, releases, comparisons } of providers) {
    const providerRoot = `${home.href}${listing.segment}/`;
    const page = (document: Document, root: string, label?: string): SitePage => {
      const steps = document.href.slice(root.length).split('/').filter(Boolean);
      return { document, steps: [listing.segment, ...steps], hrefs: [document.href], label };
    };

    function* pagesOf({ info, isLatest, pages }: (typeof releases)[number]) {
      for (const document of pages()) {
        const { route } = document;
        const label = isLatest || route.path ? shortLabel(document) : info.version;
        const own = page(document, isLatest ? info.root : providerRoot, label);
        if (isLatest) own.hrefs.push(listing.href + route.path);
        yield { ...own, isAppendix: route.kind === 'types' && route.parent.kind === 'symbol' };
      }
    }

    for (const release of releases) if (release.isLatest) yield* pagesOf(release);
    if (releases.length > 1) yield page(changelog, providerRoot, 'Changelog');
    for (const { pages } of comparisons.toReversed()) {
      for (const document of pages()) yield page(document, providerRoot);
    }
    if (onlyLatest) continue;
    for (const release of releases.toReversed()) if (!release.isLatest) yield* pagesOf(release);
  }
}

/** A module, or a page that belongs to another, needs only the last step of its trail. */
function shortLabel({ route, trail }: ReleaseDocument): string | undefined {
  const last = trail.at(-1);
  return last && route.kind !== 'symbol' ? wordsIn(last.text) : undefined;
}
