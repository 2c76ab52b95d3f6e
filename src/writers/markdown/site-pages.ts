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

/** Pages that are made together. Their addresses are known before they are. */
interface PageGroup {
  hrefs: string[];
  pages: () => Iterable<SitePage>;
}

type Provider = SiteDocuments['providers'][number];

/** What to write, in the order of navigation. A site with one provider needs no list of them. */
export function pageGroups({ home, providers }: SiteDocuments, onlyLatest: boolean): PageGroup[] {
  const list = groupOf({ document: home, steps: ['all providers'], hrefs: [home.href] });
  const groups = providers.flatMap((provider) => providerGroups(provider, home.href, onlyLatest));
  return providers.length > 1 ? [list, ...groups] : groups;
}

function groupOf(page: SitePage): PageGroup {
  return { hrefs: page.hrefs, pages: () => [page] };
}

function providerGroups(provider: Provider, base: string, onlyLatest: boolean): PageGroup[] {
  const { listing, changelog, releases, comparisons } = provider;
  const providerRoot = `${base}${listing.segment}/`;
  const page = (document: Document, root: string, label?: string): SitePage => {
    const steps = document.href.slice(root.length).split('/').filter(Boolean);
    return { document, steps: [listing.segment, ...steps], hrefs: [document.href], label };
  };

  function releaseGroup({ info, isLatest, paths, pages }: Provider['releases'][number]): PageGroup {
    const roots = isLatest ? [info.root, listing.href] : [info.root];
    const hrefsOf = (path: string) => roots.map((root) => root + path);
    return {
      hrefs: paths.flatMap(hrefsOf),
      *pages() {
        for (const document of pages()) {
          const { route } = document;
          const label = isLatest || route.path ? shortLabel(document) : info.version;
          yield {
            ...page(document, isLatest ? info.root : providerRoot, label),
            hrefs: hrefsOf(route.path),
            isAppendix: route.kind === 'types' && route.parent.kind === 'symbol',
          };
        }
      },
    };
  }

  function comparisonGroup({ root, paths, pages }: Provider['comparisons'][number]): PageGroup {
    return {
      hrefs: paths().map((path) => root + path),
      *pages() {
        for (const document of pages()) yield page(document, providerRoot);
      },
    };
  }

  const older = onlyLatest ? [] : releases.filter(({ isLatest }) => !isLatest);
  return [
    ...releases.filter(({ isLatest }) => isLatest).map(releaseGroup),
    ...(releases.length > 1 ? [groupOf(page(changelog, providerRoot, 'Changelog'))] : []),
    ...comparisons.toReversed().map(comparisonGroup),
    ...older.toReversed().map(releaseGroup),
  ];
}

/** A module, or a page that belongs to another, needs only the last step of its trail. */
function shortLabel({ route, trail }: ReleaseDocument): string | undefined {
  const last = trail.at(-1);
  return last && route.kind !== 'symbol' ? wordsIn(last.text) : undefined;
}
