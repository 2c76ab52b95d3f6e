import { percentDecoded } from '../../../model/text.ts';
import { type Advice, adviseOn } from '../../../routes/lost-address.ts';
import type { ClaimedFolder } from '../../../routes/reference-pages/claims.ts';
import { providerPaths, type RemovedPages, sitePaths } from '../../../routes/site-routes.ts';
import { breakable, element } from '../dom.ts';
import { loadJson, untilLoaded } from '../load.ts';
import { withParameters } from '../state.ts';
import { drawHit } from './draw-hit.ts';
import { onPage } from './parameters.ts';
import { base, forgetSiteIndex, hitInSite, siteIndex } from './site-index.ts';

/** Goes on to the page when only the address's spelling is off, and otherwise offers some. */
export async function suggestPages(): Promise<void> {
  const page = document.querySelector<HTMLElement>('.not-found') ?? document.body;
  const claimed = JSON.parse(page.dataset.claimed ?? '[]') as ClaimedFolder[];
  const { pathname, search, hash } = location;
  const isBelow = pathname.toLowerCase().startsWith(base.toLowerCase());
  const path = percentDecoded(pathname.slice(isBelow ? base.length : 1));
  const { index, advice } = await untilLoaded('Suggestions', page, async () => {
    try {
      const index = await siteIndex();
      const isTried = pathname.startsWith(base);
      const site = { index, claimed, exists, removedPages, isTried };
      return { index, advice: await adviseOn(path, site) };
    } catch (error) {
      forgetSiteIndex();
      throw error;
    }
  });

  const { mended, name, similar, places } = advice;
  const keepingPlace = (href: string) => (href.includes('#') ? href : href + search + hash);
  if (mended?.isCertain) {
    location.replace(keepingPlace(base + encodeURI(mended.path)));
    return;
  }
  const lead = leadOf(advice, keepingPlace);
  if (lead) page.querySelector('.lead')?.replaceChildren(...lead);
  const toSearch = page.querySelector<HTMLAnchorElement>(`a[href$="${sitePaths.search}"]`);
  if (toSearch) toSearch.href = withParameters(toSearch.href, { [onPage.q]: name });

  const prose = (...content: Node[]) => element('div', { class: 'prose' }, ...content);
  if (similar.length > 0) {
    const hits = similar.map((match) => hitInSite(match, index));
    const items = hits.map((hit) => drawHit({ ...hit, href: keepingPlace(hit.href) }));
    const list = element('ol', { class: 'search-results' }, ...items);
    page.append(prose(element('h2', {}, 'Similar names')), list);
  }
  const links = places.map(({ path, label }) =>
    element('li', {}, element('a', { href: base + path }, label)),
  );
  if (links.length > 0)
    page.append(prose(element('h2', {}, 'Places to start'), element('ul', {}, ...links)));
}

function leadOf({ mended, removed, name }: Advice, keepingPlace: (href: string) => string) {
  const link = (href: string, ...text: (Node | string)[]) =>
    element('a', { href: keepingPlace(href) }, ...text);
  if (removed) {
    const release = link(removed.href, `version ${removed.version}`);
    return ['The last release that has ', element('code', {}, name), ' is ', release, '.'];
  }
  const guess = mended && link(base + encodeURI(mended.path), ...breakable(`/${mended.path}`));
  return guess && ['There is no page at this address. Did you mean ', guess, '?'];
}

async function exists(path: string): Promise<boolean> {
  return (await fetch(base + encodeURI(path), { method: 'HEAD' })).ok;
}

function removedPages(provider: string): Promise<RemovedPages> {
  return loadJson(`${base}${provider}/${providerPaths.removed}`);
}
