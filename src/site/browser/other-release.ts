// Leads from a position in one release to the same thing in another.
import { percentDecoded } from '../../model/text.ts';
import { fromParameter, missingParameter, withAnchor } from '../../routes/names.ts';
import { type PageIdentity, CounterpartFinder, identitiesFile } from '../../routes/counterparts.ts';
import { element } from './dom.ts';
import { loadJson, MissingFile, untilLoaded } from './load.ts';
import { showNotice } from './notice.ts';
import { onRestore, parameter, withParameters } from './state.ts';

/** What a reader wants to see in another release. */
export interface Wanted {
  /** Its address below the provider, such as `1.2.0/resources/Vault/#name`. */
  address: string;
  name: string;
}

/** The release that this page belongs to. */
export interface ShownRelease {
  root: string;
  version: string;
}

/** An overview that only stands in for a missing page passes that page on. */
export function wantedHere({ root }: ShownRelease, anchor: string): Wanted {
  const [address, name] = [parameter(fromParameter), parameter(missingParameter)];
  if (address && !anchor) return { address, name };
  const page = location.pathname.slice(providerRootOf(root).length).replace(/index\.html$/, '');
  return {
    address: anchor ? withAnchor(page, anchor) : page,
    name: document.querySelector('h1')?.innerText ?? '',
  };
}

/** An address that needs no look-up, for a new tab: the overview, which then leads on or says why not. */
export function viaOverview(root: string, { address, name }: Wanted): string {
  return withParameters(root, { [missingParameter]: name, [fromParameter]: address });
}

export async function goTo(root: string, wanted: Wanted): Promise<void> {
  const found = await hrefIn(root, wanted.address).catch(() => undefined);
  location.href = found ?? viaOverview(root, wanted);
}

/** On an overview that `viaOverview` led to. */
export function startArrival({ root, version }: ShownRelease): void {
  const [address, name] = [parameter(fromParameter), parameter(missingParameter)];
  const place = document.querySelector('.breadcrumbs')?.parentElement;
  if (!name || !place) return;
  onRestore(async () => {
    if (location.hash) return;
    const found = address && (await untilLoaded(name, place, () => hrefIn(root, address)));
    if (found) location.replace(found);
    else showNotice([element('code', {}, name), ` does not exist in version ${version}.`]);
  });
}

async function hrefIn(root: string, address: string): Promise<string | undefined> {
  // The address may come from a link, and must not lead out of the provider.
  const [, release, path = '', anchor = ''] = /^(\w[\w.+-]*\/)([^#]*)#?(.*)$/.exec(address) ?? [];
  if (!release) return undefined;
  const [from, to] = await Promise.all([
    loadJson<PageIdentity[]>(providerRootOf(root) + release + identitiesFile).catch(noIdentities),
    loadJson<PageIdentity[]>(root + identitiesFile),
  ]);
  const position = { path: percentDecoded(path), anchor: percentDecoded(anchor) };
  const found = new CounterpartFinder(from, to).find(position);
  return found && (found.anchor ? withAnchor(root + found.path, found.anchor) : root + found.path);
}

/** A shared link may name a release that has left the site. Its path may still lead somewhere. */
function noIdentities(error: unknown): PageIdentity[] {
  if (error instanceof MissingFile) return [];
  throw error;
}

function providerRootOf(releaseRoot: string): string {
  return releaseRoot.replace(/[^/]+\/$/, '');
}
