import { compareNames } from '../../model/order.ts';
import type { Warn } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import type { Remember } from '../../model/remember.ts';
import { ReleaseRoutes } from '../release-routes.ts';
import type { PlacedProvider } from '../site-routes.ts';
import {
  addressKey,
  type ClaimedFolder,
  overriddenAddress,
  pageOfPath,
  type ReferenceAddress,
  type ReferenceClaims,
} from './claims.ts';
import { landingPath } from './landing-path.ts';
import { nameOfTarget, type TargetName, targetNamed } from './target.ts';
import { ReferenceTargets } from './targets.ts';

/** A small page at a claimed URL, which sends the reader on. */
export interface Landing {
  /** Below the site's base, decoded, with no slash at either end. */
  path: string;
  /** Where the page leads without a fragment. */
  link: LandingLink;
  fragments: [fragment: string, link: LandingLink][];
}

interface LandingLink {
  href: string;
  label: string;
}

/** A release whose model is opened only for what is not remembered under its digest. */
interface Stored {
  version: string;
  digest: string;
  modelFile: string;
}

type Provider = PlacedProvider<{ name: string; title: string; releases: Stored[]; latest: Stored }>;

interface Site {
  base: string;
  providers: Provider[];
  referenceClaims: Map<string, ReferenceClaims>;
  open: (release: Stored) => Release;
  remember: Remember;
}

interface Answer extends ReferenceAddress {
  /** A target that was learned, or the text of an override. */
  target?: TargetName | string;
  /** Nothing cites it, and it is answered only because a symbol has its name. */
  isUncited?: boolean;
}

/** The pages that answer claimed URLs. Providers that cite the same page share it. */
export function findLandings(context: Site, warn: Warn): Landing[] {
  const landings = new Map<string, Landing>();
  const byName: Landing[] = [];
  for (const placed of context.providers) {
    const { name, title } = placed.provider;
    const claims = context.referenceClaims.get(name);
    if (!claims) continue;
    const place = `providers.${name}.referencePages`;
    const overview = { href: context.base + placed.paths.latest, label: title };
    const answers = answersOf(placed, claims, context, warn);

    for (const { page, fragment, link, isUncited } of answers) {
      const { path, fault } = landingPath(page, context.base, context.providers);
      if (isUncited) {
        if (link && !fault) byName.push({ path, link, fragments: [] });
        continue;
      }
      if (fault) {
        if (fragment === '') warn({ place, message: `/${page} is not answered, as ${fault}.` });
        continue;
      }
      const own = fragment === '' ? link : undefined;
      const landing = landings.get(path) ?? { path, link: own ?? overview, fragments: [] };
      landings.set(path, landing);
      if (fragment === '' || landing.fragments.some(([known]) => known === fragment)) continue;
      const message = `No property was found for /${page}#${fragment}, so it leads to ${landing.link.label}.`;
      if (link) landing.fragments.push([fragment, link]);
      else warn({ place, message, hint: 'Name its target under "referenceTargets".' });
    }
  }
  // Some file systems would take two paths that differ in case for one.
  const taken = new Set([...landings.keys()].map((path) => path.toLowerCase()));
  const isFree = ({ path }: Landing) => taken.size < taken.add(path.toLowerCase()).size;
  return [...landings.values(), ...byName.filter(isFree)];
}

/** Where below the base each provider's claimed prefixes lie. */
export function claimedFolders({ providers, referenceClaims, base }: Site): ClaimedFolder[] {
  return providers.flatMap(({ provider, paths }) =>
    (referenceClaims.get(provider.name)?.prefixes ?? []).map((prefix) => ({
      path: landingPath(pageOfPath(new URL(prefix).pathname), base, providers).path,
      provider: pageOfPath(paths.root),
    })),
  );
}

/** Each address with where it leads, a page before its fragments. */
function answersOf(
  placed: Provider,
  claims: ReferenceClaims,
  context: Site,
  warn: Warn,
): (Answer & { link?: LandingLink })[] {
  const answers = new Map<string, Answer>();
  const learn = (answer: Answer) => {
    const known = answers.get(addressKey(answer));
    const isBetter = answer.isUncited ? !known : !known?.target || known.isUncited;
    if (isBetter) answers.set(addressKey(answer), answer);
  };

  const overrides = claims.overrides.map(([url, target]) => ({ url, target }));
  for (const { url, target, link } of locate(overrides, placed, context)) {
    const address = overriddenAddress(url, claims.prefixes);
    const place = `providers.${placed.provider.name}.referenceTargets`;
    if (!address) {
      const hint = 'Add its prefix to "referencePages".';
      warn({ place, message: `${url} is not claimed, so its target is not used.`, hint });
    } else if (!link) {
      const hint = 'Write a symbol, or a symbol and a property, as in Secret.tls.cert.';
      warn({ place, message: `No release has "${target}", the target of ${url}.`, hint });
    } else {
      learn({ ...address, target });
      learn({ page: address.page, fragment: '' });
    }
  }
  for (const { release } of latestFirst(placed)) {
    const inputs = ['references', release.digest, claims];
    context.remember(inputs, () => answersIn(context.open(release), claims)).forEach(learn);
  }
  return locate([...answers.values()], placed, context).sort(
    (a, b) => compareNames(a.page, b.page) || compareNames(a.fragment, b.fragment),
  );
}

function answersIn(release: Release, claims: ReferenceClaims): Answer[] {
  const targets = new ReferenceTargets(release, claims);
  const overridden = claims.overrides.flatMap(([url]) => {
    const address = overriddenAddress(url, claims.prefixes);
    return address && targets.find(address) ? { ...address, fragment: '' } : [];
  });
  const named = claims.prefixes.flatMap((prefix) =>
    targets.names().flatMap((name) => {
      const address = overriddenAddress(name, [prefix]);
      return address ? { ...address, isUncited: true } : [];
    }),
  );
  return [...targets.addresses(), ...overridden, ...named].map((address) => {
    const target = targets.find(address);
    return { ...address, target: target && nameOfTarget(target) };
  });
}

/** Finds each target in the latest release, else in the last that had it. */
function locate<Item extends Pick<Answer, 'target'>>(
  items: Item[],
  placed: Provider,
  { remember, open, base }: Site,
): (Item & { link?: LandingLink })[] {
  const located = items.map((item): Item & { link?: LandingLink } => ({ ...item }));
  for (const { release, path } of latestFirst(placed)) {
    const pending = located.filter(({ target, link }) => target && !link);
    if (pending.length === 0) break;
    const targets = pending.flatMap(({ target }) => target ?? []);
    const links = remember(['reference links', release.digest, base + path, targets], () =>
      linksIn(new ReleaseRoutes(open(release), base + path), targets),
    );
    for (const [at, item] of pending.entries()) item.link = links[at];
  }
  return located;
}

function linksIn(routes: ReleaseRoutes, targets: (TargetName | string)[]) {
  return targets.map((target): LandingLink | undefined => {
    const found = targetNamed(routes.release, target);
    if (!found) return undefined;
    const label = [found.symbol, ...found.steps].map(({ name }) => name).join('.');
    return { href: routes.pathHref(found.symbol, found.steps), label };
  });
}

function latestFirst({ provider, paths }: Provider) {
  const others = paths.releases.filter(({ release }) => release !== provider.latest);
  return [{ release: provider.latest, path: paths.latest }, ...others.reverse()];
}
