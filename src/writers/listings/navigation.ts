import type { ProviderListing } from '../../document/blocks.ts';
import type { Guide } from '../../document/guides/guide.ts';
import { groupByCategory, groupByKind } from '../../document/page-titles.ts';
import { pageQuestion, type ReleaseContext } from '../../document/release-context.ts';
import { splitModule } from '../../ecosystems/api-version.ts';
import { ecosystemOf } from '../../ecosystems/index.ts';
import type { LanguageId } from '../../model/language.ts';
import type { ModulePage, ReleasePage } from '../../routes/page-kinds.ts';

/** The sidebar of a release. Paths are relative to the release. */
export type Navigation = NavigationModule[];

export interface NavigationModule {
  name: string;
  path: string;
  /** Its shared types. */
  typesPath?: string;
  groups: NavigationGroup[];
}

export interface NavigationGroup {
  label: string;
  /** The groups of one category are folded together under it. */
  category?: string;
  entries: NavigationEntry[];
}

export interface NavigationEntry {
  name: string;
  path: string;
  /** Shown for the name, where that starts with the provider's prefix. */
  shortName?: string;
  /** Only the languages that write the name differently. */
  spellings?: Partial<Record<LanguageId, string>>;
  deprecated?: true;
  /** The titles of the folds around it, outermost first. */
  folders?: string[];
}

/** The version switch's data, newest first. It is in no page, which would then change with each release. */
export type VersionList = { version: string; href: string; isLatest: boolean }[];

export function versionListOf({ releases }: ProviderListing): VersionList {
  return releases.map(({ version, href, isLatest }) => ({ version, href, isLatest }));
}

/** The sidebar's guides. They are in no page of a release, which would then change with them. */
export type GuideList = Pick<Guide, 'title' | 'href'>[];

/** A provider's own guides, then those of the whole site. */
export function guideListOf(guides: Guide[], segment: string | undefined): GuideList {
  return [...new Set([segment, undefined])].flatMap((owner) =>
    guides.filter((guide) => guide.segment === owner).map(({ title, href }) => ({ title, href })),
  );
}

export function navigationOf(context: ReleaseContext): Navigation {
  const { routes } = context;
  return routes
    .modules()
    .filter((module) => !module.apiVersion)
    .map((module) => ({
      name: module.module,
      path: module.path,
      typesPath: routes.typesPagesOf(module)[0]?.path,
      groups: [
        ...(module.path ? [] : articleGroups(context)),
        ...(module.symbols.length === 0
          ? typesByVersion(context, module)
          : symbolGroups(context, module)),
      ],
    }));
}

function articleGroups({ release, routes }: ReleaseContext): NavigationGroup[] {
  return groupByCategory(release.articles ?? []).map(({ category, members }) => ({
    label: 'Guides',
    category: category || undefined,
    entries: members.map((article) => ({
      name: article.title,
      folders: article.folders,
      path: routes.href(article).slice(routes.root.length),
    })),
  }));
}

function symbolGroups(context: ReleaseContext, module: ModulePage): NavigationGroup[] {
  const { release, routes } = context;
  const prefix = ecosystemOf(release).pages.namePrefix(release.name);
  return groupByCategory(module.symbols).flatMap(({ category, members }) =>
    groupByKind(members).map(({ plural, symbols }) => ({
      label: plural,
      category: category || undefined,
      entries: symbols.map((symbol) => {
        const differing = context.otherSpellingsOf(symbol);
        return {
          name: symbol.name,
          shortName:
            prefix && symbol.name.startsWith(prefix) ? symbol.name.slice(prefix.length) : undefined,
          path: routes.href(symbol).slice(routes.root.length),
          spellings: differing.length > 0 ? Object.fromEntries(differing) : undefined,
          deprecated: symbol.deprecation === undefined ? undefined : true,
        };
      }),
    })),
  );
}

/** A service without resources or functions is listed by the API versions that hold its types. */
function typesByVersion({ routes }: ReleaseContext, service: ModulePage): NavigationGroup[] {
  const entries = routes.apiVersionsOf(service).flatMap((version) =>
    routes
      .typesPagesOf(version)
      .slice(0, 1)
      .map(({ path }) => ({ name: version.apiVersion, path })),
  );
  return entries.length > 0 ? [{ label: 'Types', entries }] : [];
}

/** The path of the sidebar's entry for a page. Types and other API versions have none of their own. */
export const currentEntryOf = pageQuestion('sidebar entry', entryOf);

function entryOf(context: ReleaseContext, page: ReleasePage): string {
  const { routes } = context;
  if (page.kind === 'article' || page.kind === 'articles') return page.path;
  if (page.kind === 'apiChanges' || page.kind === 'continuation')
    return entryOf(context, page.parent);
  if (page.kind === 'types') {
    const [parent, { series }] = [routes.parentOf(page), page];
    const service = routes.ancestorsOf(parent).at(-1);
    const isTypesOnly = service?.kind === 'module' && service.symbols.length === 0;
    return parent.kind === 'module' && (!parent.apiVersion || isTypesOnly)
      ? (series[0] ?? page).path
      : entryOf(context, parent);
  }
  const target =
    page.kind === 'symbol'
      ? (routes.families.get(page.symbol)?.preferred ?? page.symbol)
      : splitModule(context.release, page.module).service;
  return routes.href(target).slice(routes.root.length);
}
