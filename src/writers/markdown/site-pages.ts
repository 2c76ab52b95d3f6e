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
interface SitePart {
  hrefs: string[];
  pages: () => Iterable<SitePage>;
}

type Provider = SiteDocuments['providers'][number];

/** What to write, in the order of navigation. A site with one provider needs no list of them. */
export function siteParts({ home, providers }: SiteDocuments, onlyLatest: boolean): SitePart[] {
  const list = partOf({ document: home, steps: ['all providers'], hrefs: [home.href] });
  const parts = providers.flatMap((provider) => providerParts(provider, home.href, onlyLatest));
  return providers.length > 1 ? [list, ...parts] : parts;
}

function partOf(page: SitePage): SitePart {
  return { hrefs: page.hrefs, pages: () => [page] };
}

function providerParts(provider: Provider, base: string, onlyLatest: boolean): SitePart[] {
  const { listing, changelog, releases, comparisons } = provider;
  const providerRoot = `${base}${listing.segment}/`;
  const page = (document: Document, root: string, label?: string): SitePage => {
    const steps = document.href.slice(root.length).split('/').filter(Boolean);
    return { document, steps: [listing.segment, ...steps], hrefs: [document.href], label };
  };

  function releasePart({ info, isLatest, paths, pages }: Provider['releases'][number]): SitePart {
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

  function comparisonPart({ root, paths, pages }: Provider['comparisons'][number]): SitePart {
    return {
      hrefs: paths().map((path) => root + path),
      *pages() {
        for (const document of pages()) yield page(document, providerRoot);
      },
    };
  }

  const older = onlyLatest ? [] : releases.filter(({ isLatest }) => !isLatest);
  return [
    ...releases.filter(({ isLatest }) => isLatest).map(releasePart),
    ...(releases.length > 1 ? [partOf(page(changelog, providerRoot, 'Changelog'))] : []),
    ...comparisons.toReversed().map(comparisonPart),
    ...older.toReversed().map(releasePart),
  ];
}

/** A module, or a page that belongs to another, needs only the last step of its trail. */
function shortLabel({ route, trail }: ReleaseDocument): string | undefined {
  const last = trail.at(-1);
  return last && route.kind !== 'symbol' ? wordsIn(last.text) : undefined;
}
