import type { Release } from './release.ts';
import { kindOf } from './symbol.ts';

/** On these, the first step of a path is the owner. */
const forges = /^(?:github|gitlab|bitbucket|codeberg)$/;

/**
 * Who a release says that it is from, by its registry's namespace, its repository or home page, and
 * its API groups. Two providers of one name differ in these, and the releases of one share some.
 */
export function makersOf({ terraform, repository, homepage, symbols }: Release): string[] {
  const url = URL.parse(repository ?? homepage ?? '');
  const site = url ? ownerOfDomain(url.hostname) : '';
  const makers = [
    terraform?.source?.split('/').at(-2),
    forges.test(site) ? url?.pathname.split('/')[1] : site,
    ...symbols.map((symbol) => ownerOfDomain(kindOf(symbol)?.group ?? '')),
  ].map((maker = '') => maker.toLowerCase().replace(/[^a-z\d]+/g, '-'));
  return [...new Set(makers)].filter(Boolean).sort();
}

/** `acme` for `db.acme.io`, and for `acme.github.io`. */
function ownerOfDomain(domain: string): string {
  const labels = domain.replace(/\.git(?:hub|lab)\.io$/, '.io').split('.');
  return labels.at(-2) ?? '';
}
