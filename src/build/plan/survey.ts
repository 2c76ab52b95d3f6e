import { ecosystemOf, mainEcosystemOf } from '../../ecosystems/index.ts';
import type { ProviderListing } from '../../document/blocks.ts';
import { describeRelease, purposeOf } from '../../document/page-titles.ts';
import { externalKey } from '../../document/release-context.ts';
import type { CatalogRelease } from '../../input/catalog.ts';
import { spellingsFor } from '../../languages/index.ts';
import { coreRefOf } from '../../model/core-types.ts';
import { leavesOfKind } from '../../model/lookup.ts';
import { makersOf } from '../../model/makers.ts';
import type { Release } from '../../model/release.ts';
import { kindOf, moduleOf } from '../../model/symbol.ts';
import { externalRefOf } from '../../model/terraform-module.ts';
import type { ExternalRef } from '../../model/types.ts';
import type { PageIdentity } from '../../routes/counterparts.ts';
import { identifyPages } from '../../routes/page-identities.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import type { Cache } from '../cache/index.ts';
import { loadModel, sizeOfModel } from '../cache/models.ts';

/** What planning needs to know of a release, so that its model can leave memory. */
export interface ReleaseSurvey {
  pagePaths: string[];
  identities: PageIdentity[];
  modelBytes: number;
  /** It has Kubernetes' own types, to which CRDs refer. */
  hasCoreTypes: boolean;
  externalRefs: ExternalRef[];
  logo: Release['logo'];
  date?: string;
  ref?: string;
  notes?: ProviderListing['releases'][number]['notes'];
  articles: { name: string; title: string; path: string }[];
  pictures: Release['pictures'];
  origin: ProviderListing['origin'];
  card: Pick<ProviderListing, 'summary' | 'ecosystem' | 'contents' | 'languages'>;
}

export function cachedSurvey(release: CatalogRelease, cache: Cache): ReleaseSurvey {
  return cache.remember(['survey', release.digest], () => surveyRelease(release));
}

function surveyRelease(entry: CatalogRelease): ReleaseSurvey {
  const release = loadModel(entry);
  const routes = new ReleaseRoutes(release, '/');
  const ecosystems = [
    mainEcosystemOf(release),
    ...release.symbols.map((symbol) => ecosystemOf(release, symbol)),
  ];
  return {
    pagePaths: routes.pages.map((page) => page.path),
    identities: identifyPages(routes, { withTypes: false }),
    modelBytes: sizeOfModel(entry),
    hasCoreTypes: release.symbols.some((symbol) => kindOf(symbol)?.isBuiltIn),
    externalRefs: externalRefsOf(release),
    logo: release.logo,
    date: release.date,
    ref: release.origin?.ref,
    notes: release.notes && { ...release.notes, origin: release.origin },
    articles: routes.pages.flatMap((page) =>
      page.kind === 'article'
        ? { name: page.article.name, title: page.article.title, path: page.path }
        : [],
    ),
    pictures: release.pictures,
    origin: {
      ecosystems: [...new Set(ecosystems.map(({ label }) => label))],
      makers: makersOf(release),
    },
    card: {
      summary: purposeOf(release),
      ecosystem: mainEcosystemOf(release).label,
      contents: describeRelease(routes),
      languages: spellingsFor(release).map(({ language }) => language),
    },
  };
}

function externalRefsOf(release: Release): ExternalRef[] {
  const modules = release.symbols.flatMap((symbol) => moduleOf(symbol) ?? []);
  const refs = leavesOfKind(release, 'external')
    .concat(release.types.flatMap((type) => coreRefOf(type) ?? []))
    .concat(modules.flatMap((module) => module.resources.map((it) => externalRefOf(module, it))));
  return [...new Map(refs.map((ref) => [externalKey(ref), ref])).values()];
}
