import { ecosystems } from '../ecosystems/index.ts';
import type { Release } from '../model/release.ts';

/** A link to a provider's pages on a registry's site. */
export interface RegistryLink {
  ecosystem: string;
  namespace?: string;
  name: string;
  /** Set when the link asks for one version. */
  version?: string;
  /** Below the provider's pages. */
  path: string;
  /** The whole link, with its host. */
  url: string;
}

const sites = Object.entries(ecosystems).flatMap(([ecosystem, { registries }]) =>
  registries.map((site) => ({ ecosystem, ...site })),
);

/** Reads an absolute link, or one from the top of a registry's site. */
export function readRegistryLink(link: string): RegistryLink | undefined {
  if (!/^(?:https?:\/)?\/[^\s{}<>\\]*$/i.test(link)) return undefined;
  for (const { ecosystem, host, pages } of sites) {
    if (!URL.canParse(link, `https://${host}`)) return undefined;
    const { hostname, pathname, href } = new URL(link, `https://${host}`);
    const match = [hostname, `www.${hostname}`].includes(host) && pages.exec(pathname);
    if (!match) continue;
    const { namespace, name = '', version } = match.groups ?? {};
    const path = pathname.slice(match[0].length);
    return { ecosystem, namespace, name, version, path, url: href };
  }
  return undefined;
}

/** Pulumi's `random` is not Terraform's, and a fork's namespace is not the original's. */
export function leadsTo(release: Release, link: RegistryLink): boolean {
  const source = release.terraform?.source?.toLowerCase().split('/').reverse() ?? [];
  const [name = release.name, namespace] = source;
  return (
    link.ecosystem === release.ecosystem &&
    link.name.toLowerCase() === name &&
    (!namespace || !link.namespace || link.namespace.toLowerCase() === namespace) &&
    (link.version === undefined || link.version === release.version)
  );
}
