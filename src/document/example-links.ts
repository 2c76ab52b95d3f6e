// The keys of authors' examples lead to their rows, and each row back to an example that sets it.
import { type AuthoredKey, authoredKeys } from '../examples/authored/keys.ts';
import { sampleKeys, type SampleLines } from '../examples/authored/sample-lines.ts';
import { isReadable, type Place } from '../examples/authored/settings.ts';
import { lazy } from '../model/maps.ts';
import { nodesOfType } from '../prose/nodes.ts';
import { withAnchor } from '../routes/names.ts';
import type { Block, Listing } from './blocks.ts';
import type { PageContext } from './page-context.ts';

/** On one page. They keep it within its budget of bytes and elements. */
const most = { links: 2000, sampleLines: 200 };

/** Gives the authored code among a page's blocks its links. It is parsed once a writer asks. */
export function linkExamples(page: PageContext, blocks: Block[]): PageContext['examples'] {
  const { context, whole, route } = page;
  const subject = whole.kind === 'symbol' ? whole.symbol : undefined;
  const { file } = subject ?? (whole.kind === 'article' ? whole.article : context.release);
  const place = { release: context.release, subject, file };
  const listings: Listing[] = [];
  for (const code of codeAmong(blocks)) {
    code.snippets = code.snippets.map((snippet) => {
      if (!isReadable(place, snippet)) return snippet;
      const at = listings.push(snippet) - 1;
      return { ...snippet, links: () => onPage().links[at] ?? [] };
    });
  }
  const onPage = lazy(() => linksOf(page, place, listings));

  const elsewhere = lazy(() => {
    const found = new Map<string, SampleLines>();
    const keys = subject ? sampleKeys(context.release, subject, { withOwn: route !== whole }) : [];
    for (const { path, lines } of keys.sort((a, b) => a.path.length - b.path.length)) {
      const anchor = page.anchors.ofPath(path);
      if (!anchor || found.has(anchor) || onPage().set.has(anchor)) continue;
      if (found.set(anchor, lines()).size === most.sampleLines) break;
    }
    return found;
  });
  return {
    setting: (anchor) =>
      onPage().set.has(anchor)
        ? { href: withAnchor('', anchorOfKey(anchor)) }
        : elsewhere().get(anchor),
  };
}

const anchorOfKey = (rowAnchor: string) => `${rowAnchor}:example`;

/** Parts are generated, so they hold no author's code. */
function codeAmong(blocks: Block[]): { snippets: Listing[] }[] {
  return blocks.flatMap<{ snippets: Listing[] }>((block) => {
    if (block.kind === 'example') return codeAmong(block.blocks);
    if (block.kind === 'prose') return nodesOfType('codeGroup', block.nodes);
    return block.kind === 'code' ? [block] : [];
  });
}

/** The links of each listing, and the anchors of the rows that they set. */
function linksOf(page: PageContext, place: Place, listings: Listing[]) {
  const { subject } = place;
  const set = new Set<string>();
  let room = most.links;
  // Other symbols get a link on their name alone, so that this page does not change with theirs.
  const isLinked = ({ symbol, path }: AuthoredKey) =>
    !subject || (symbol === subject) === path.length > 0;
  const linkOf = ({ start, end, symbol, path }: AuthoredKey) => {
    const link = { start, end, href: page.hrefOfKey(symbol, path) };
    const row = symbol === subject ? page.anchors.ofPath(path) : undefined;
    if (!row || set.has(row)) return link;
    set.add(row);
    return { ...link, anchor: anchorOfKey(row) };
  };
  const links = listings.map((listing) => {
    const keys = authoredKeys(place, listing).filter(isLinked);
    if (keys.length > room) return [];
    room -= keys.length;
    return keys.map(linkOf);
  });
  return { links, set };
}
