import { splitModule, type SymbolFamily } from '../ecosystems/api-version.ts';
import { isAnonymous, reachableTypes } from '../model/lookup.ts';
import { ensure } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, SymbolKind } from '../model/symbol.ts';
import { findTypeOwners, type TypeUse } from '../model/type-uses.ts';
import type { NamedType } from '../model/types.ts';
import { Claims, toSegment } from './names.ts';
import { PageAnchors } from './page-anchors.ts';
import type {
  ApiChangesPage,
  ArticlePage,
  ContinuationPage,
  ModulePage,
  ReleasePage,
  SymbolPage,
  TypesPage,
} from './page-kinds.ts';
import { Room, typesPageBudget, typeWeight, type Weight } from './page-weight.ts';
import { flattenTrees } from './property-tree.ts';

/** Kinds come first in a path, so that no module can be mistaken for one. */
const kindFolders: Record<SymbolKind, string> = {
  provider: 'provider',
  resource: 'resources',
  component: 'resources',
  dataSource: 'data-sources',
  ephemeralResource: 'ephemeral-resources',
  action: 'actions',
  listResource: 'list-resources',
  stateStore: 'state-stores',
  values: 'chart',
  module: 'modules',
  function: 'functions',
};

/** A longer one becomes a single segment, as file systems limit the length of a whole path. */
const maxModulePathLength = 200;

export function planPages(
  release: Release,
  families: Map<ApiSymbol, SymbolFamily>,
  uses: Map<NamedType, TypeUse[]>,
): ReleasePage[] {
  const paths = Claims.ofPaths();
  const claimPath = (...segments: string[]) => `${paths.claim(segments.join('/'))}/`;

  const modules = new Map<string, ModulePage>();
  const modulePage = (module: string): ModulePage => {
    let page = modules.get(module);
    if (!page) {
      const path = module === '' ? '' : claimPath('modules', ...moduleSegments(module));
      const apiVersion = splitModule(release, module).version;
      modules.set(module, (page = { kind: 'module', path, module, symbols: [], apiVersion }));
      modulePage(parentModule(module));
    }
    return page;
  };
  modulePage('');

  const symbols = new Map<ApiSymbol, SymbolPage>();
  for (const symbol of release.symbols) {
    const name =
      symbol.kind === 'provider' ? [] : [...moduleSegments(symbol.module), toSegment(symbol.name)];
    const path = claimPath(kindFolders[symbol.kind], ...name);
    symbols.set(symbol, { kind: 'symbol', path, symbol });
    const ownModule = modulePage(symbol.module);
    if (ownModule.apiVersion) ownModule.symbols.push(symbol);
    const family = families.get(symbol);
    if (family?.preferred === symbol) modulePage(family.service).symbols.push(symbol);
  }

  for (const module of modules.values()) module.symbols.sort(byName);

  const owners = findTypeOwners(release);
  const parentOf = (type: NamedType) => {
    const owner = owners.get(type);
    return (typeof owner === 'object' && symbols.get(owner)) || modulePage(type.module);
  };
  const weigh = (type: NamedType) => typeWeight(release, type, uses.get(type)?.length ?? 0);
  const typesPages = planTypes(
    typesNeedingPages(release, symbols.values()),
    parentOf,
    weigh,
    claimPath,
  );

  const apiChanges = [...symbols.values()].flatMap((parent): ApiChangesPage[] => {
    const preferred = families.get(parent.symbol)?.preferred ?? parent.symbol;
    if (preferred === parent.symbol) return [];
    return [{ kind: 'apiChanges', path: claimPath(`${parent.path}changes`), parent, preferred }];
  });

  // A type that overfills a page has it to itself.
  const lone = typesPages.filter(({ types }) => types.length === 1);
  const continuations = [modulePage(''), ...symbols.values(), ...lone].flatMap((parent) =>
    planContinuations(release, parent, claimPath),
  );

  const articles = (release.articles ?? []).map((article): ArticlePage => ({
    kind: 'article',
    path: claimPath('guides', ...article.name.split('/').map(toSegment)),
    article,
  }));
  const sorted = [...modules.values()].sort((a, b) => compareNames(a.module, b.module));

  return [
    ...sorted.slice(0, 1),
    ...(articles.length > 0
      ? [{ kind: 'articles', path: 'guides/', parent: modulePage('') } as const]
      : []),
    ...articles,
    ...sorted.slice(1),
    ...symbols.values(),
    ...apiChanges,
    ...typesPages,
    ...continuations,
  ];
}

/** Gives a path that no other page has. */
type ClaimPath = (...segments: string[]) => string;

/** Each parent has a series of pages, which its types fill in order. */
function planTypes(
  types: NamedType[],
  parentOf: (type: NamedType) => TypesPage['parent'],
  weigh: (type: NamedType) => Weight,
  claimPath: ClaimPath,
): TypesPage[] {
  const seriesByParent = new Map<TypesPage['parent'], { pages: TypesPage[]; room?: Room }>();
  for (const type of types) {
    const [parent, weight] = [parentOf(type), weigh(type)];
    const series = ensure(seriesByParent, parent, () => ({ pages: [] }));
    if (!series.room?.take(weight)) {
      const path = claimPath(`${parent.path}types`);
      series.pages.push({ kind: 'types', path, parent, types: [], series: series.pages });
      series.room = new Room(typesPageBudget, weight);
    }
    series.pages.at(-1)?.types.push(type);
  }
  return [...seriesByParent.values()].flatMap((series) => series.pages);
}

function planContinuations(
  release: Release,
  parent: ContinuationPage['parent'],
  claimPath: ClaimPath,
): ContinuationPage[] {
  const length = new PageAnchors(release, parent).parts().count - 1;
  return Array.from({ length }, (_, at) => {
    const path = claimPath(`${parent.path}part-${at + 2}`);
    return { kind: 'continuation', path, parent, part: at + 1 };
  });
}

function byName(left: { name: string }, right: { name: string }): number {
  return compareNames(left.name, right.name);
}

/**
 * An anonymous type is documented where it is used, unless that page has no room for it or folds
 * it. Folded types come last, so that folding moves no other type to another page.
 */
function typesNeedingPages(release: Release, pages: Iterable<SymbolPage>): NamedType[] {
  const named = release.types.filter((type) => !isAnonymous(type));
  if (named.length === release.types.length) return named.sort(byName);
  const branches = [...pages]
    .flatMap((page) => flattenTrees(new PageAnchors(release, page).roots(), { withFolded: true }))
    .flatMap((node) => node.branches.filter((branch) => !branch.nodes));
  const reachedFrom = (some: typeof branches) => {
    const refs = some.map(({ type }) => ({ kind: 'named', token: type.token }) as const);
    return [...reachableTypes(release, refs)].filter(isAnonymous);
  };
  const cutOff = reachedFrom(branches.filter(({ folded }) => !folded));
  const folded = reachedFrom(branches.filter(({ folded }) => folded));
  return [...new Set([...[...named, ...cutOff].sort(byName), ...folded.sort(byName)])];
}

export function parentModule(module: string): string {
  return module.slice(0, Math.max(0, module.lastIndexOf('/')));
}

function moduleSegments(module: string): string[] {
  const segments = module === '' ? [] : module.split('/').map(toSegment);
  return segments.join('/').length > maxModulePathLength ? [toSegment(module)] : segments;
}
