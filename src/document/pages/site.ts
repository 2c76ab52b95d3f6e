import type { Counts } from '../../diff/change.ts';
import { countOf } from '../../model/text.ts';
import { withoutSite } from '../../prose/context.ts';
import { parseFragment } from '../../prose/fragment.ts';
import type { Document, ProviderListing } from '../blocks.ts';
import type { NotesSource, ReleaseEntry } from '../changes/blocks.ts';
import { verdictOf } from '../changes/verdicts.ts';
import { note } from '../compose.ts';
import type { Guide } from '../guides/guide.ts';
import { RepositoryLinks } from '../../routes/repository-links.ts';
import { sitePaths } from '../../routes/site-routes.ts';

// The pages that belong to no release.

export interface SiteInfo {
  title: string;
  description?: string;
  /** With a slash at both ends. */
  base: string;
  /** Such as `https://example.com`, when the site's address is known. */
  origin?: string;
  repository?: string;
}

export function homeDocument(
  site: SiteInfo,
  providers: ProviderListing[],
  guides: Guide[],
  allGuides?: Document,
): Document {
  const entries = guides.map((guide) => ({
    ...guideEntry(guide),
    tag: providers.find(({ segment }) => segment === guide.segment)?.title,
  }));
  return {
    href: site.base,
    titles: [site.title],
    heading: site.title,
    summary: site.description ?? `Reference for ${countOf(providers.length, 'provider')}.`,
    languages: [],
    trail: [],
    lead: [],
    blocks: [
      { kind: 'providers', providers },
      ...(entries.length > 0 ? [{ kind: 'index', title: 'Guides', entries } as const] : []),
      ...(allGuides ? [note('intro', { text: 'All guides', href: allGuides.href })] : []),
    ],
  };
}

/** The site's own guides, and a link to those of each provider's latest release. */
export function guidesDocument(
  site: SiteInfo,
  guides: Guide[],
  lists: { text: string; href: string }[],
): Document {
  const own = guides.map(guideEntry);
  return {
    ...homeDocument(site, [], []),
    href: site.base + sitePaths.guides,
    titles: ['Guides'],
    heading: 'Guides',
    summary: `The guides of ${site.title}.`,
    blocks: [{ kind: 'index', isProse: true, entries: [...own, ...lists] }],
  };
}

function guideEntry({ title, description, href }: Guide) {
  return { text: title, href, summary: description === title ? undefined : description };
}

function parseNotes({ markdown, file, origin }: NotesSource) {
  const links = new RepositoryLinks({ origin });
  const resolveLink = (url: string) => links.followFromRoot(file, url);
  return parseFragment(markdown, { ...withoutSite, resolveLink });
}

export function changelogDocument(listing: ProviderListing): Document {
  const { title, href, changelogHref, releases } = listing;
  const summary =
    releases.length > 1
      ? `What changed in the API over ${countOf(releases.length, 'release')} of ${title}.`
      : `This site has one release of ${title}, so there is nothing to compare yet.`;
  const entries = releases.map(({ notes, ...release }) => ({
    ...release,
    notes: notes && { source: notes.markdown, nodes: () => parseNotes(notes) },
  }));
  return {
    href: changelogHref,
    titles: ['Changelog', title],
    heading: `${title} changelog`,
    summary,
    languages: [],
    trail: [
      { text: title, href },
      { text: 'Changelog', href: changelogHref },
    ],
    lead: [note('empty', summary)],
    blocks: [{ kind: 'releases', releases: entries }],
  };
}

/** The frame of the page on which a browser compares any two releases. */
export function compareDocument(listing: ProviderListing, href: string): Document {
  const { title, languages } = listing;
  return {
    href,
    titles: ['Compare releases', title],
    heading: `Compare releases of ${title}`,
    summary: `What changes between any two releases of ${title}.`,
    languages,
    trail: [...changelogDocument(listing).trail, { text: 'Compare', href }],
    lead: [],
    blocks: [],
  };
}

interface Compared {
  version: string;
  href: string;
  counts: Counts;
}

/** A release in the changelog, with its comparisons to the one before it and to the latest. */
export function changelogEntry(
  release: ReleaseEntry<NotesSource>,
  previous?: Compared,
  latest?: Compared,
): ProviderListing['releases'][number] {
  const link = ({ href, counts }: Compared, text: string) => ({ text, href, counts });
  return {
    ...release,
    fromPrevious:
      previous &&
      link(previous, `${verdictOf(previous.counts).headline} since ${previous.version}`),
    toLatest: latest && link(latest, `Upgrade from ${release.version} to ${latest.version}`),
  };
}
