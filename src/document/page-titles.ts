import { splitModule } from '../model/api-version.ts';
import { isAnonymous } from '../model/lookup.ts';
import type { ApiSymbol, SymbolKind } from '../model/symbol.ts';
import { traitsOf } from '../model/traits.ts';
import { summarize } from '../prose/summary.ts';
import type { ReleasePage } from '../routes/release-pages.ts';
import type { ReleaseRoutes } from '../routes/release-routes.ts';
import type { ReleaseContext, Spelled } from './release-context.ts';

/** In the order in which lists show them. */
export const symbolKinds: Record<SymbolKind, { label: string; plural: string }> = {
  resource: { label: 'Resource', plural: 'Resources' },
  component: { label: 'Component', plural: 'Components' },
  dataSource: { label: 'Data source', plural: 'Data sources' },
  ephemeralResource: { label: 'Ephemeral resource', plural: 'Ephemeral resources' },
  listResource: { label: 'List resource', plural: 'List resources' },
  action: { label: 'Action', plural: 'Actions' },
  stateStore: { label: 'State store', plural: 'State stores' },
  function: { label: 'Function', plural: 'Functions' },
  provider: { label: 'Configuration', plural: 'Provider settings' },
};

export function groupByKind(symbols: ApiSymbol[]) {
  return Object.entries(symbolKinds)
    .map(([kind, names]) => ({
      kind,
      ...names,
      symbols: symbols.filter((symbol) => symbol.kind === kind),
    }))
    .filter((group) => group.symbols.length > 0);
}

export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** `32 resources · 23 functions` */
export function describeContents(symbols: ApiSymbol[]): string {
  return groupByKind(symbols)
    .filter(({ kind }) => kind !== 'provider')
    .map((group) => countOf(group.symbols.length, group.label, group.plural).toLowerCase())
    .join(' · ');
}

/** Each API version of a symbol is the same symbol to someone who counts. */
export function describeRelease(routes: ReleaseRoutes): string {
  return describeContents(
    routes.modules().flatMap((page) => (page.apiVersion ? [] : page.symbols)),
  );
}

export function pageKindLabel({ release }: ReleaseContext, page: ReleasePage): string {
  if (page.kind === 'symbol') return symbolKinds[page.symbol.kind].label;
  if (page.kind === 'types') return 'Types';
  if (page.kind === 'apiChanges') return 'API versions';
  if (page.module === '') return 'Overview';
  return page.apiVersion ? 'API version' : traitsOf(release).words.module;
}

/** The title that is the same in every language. */
export function pageTitle(view: ReleaseContext, page: ReleasePage): string {
  if (page.kind === 'symbol') return page.symbol.name;
  if (page.kind === 'module') return page.module || view.subject.title;
  if (page.kind === 'apiChanges') {
    const [from, to] = [page.parent.symbol, page.preferred].map(
      ({ module }) => splitModule(view.release, module).version || 'default',
    );
    return `${page.preferred.name} from ${from ?? ''} to ${to ?? ''}`;
  }
  const part = page.series.length > 1 ? `, part ${page.series.indexOf(page) + 1}` : '';
  const contents =
    page.parent.kind === 'module'
      ? 'Shared types'
      : page.types.every(isAnonymous)
        ? 'Nested fields'
        : 'Types';
  return `${contents} of ${pageTitle(view, page.parent)}${part}`;
}

export function pageHeading(view: ReleaseContext, page: ReleasePage): Spelled {
  return page.kind === 'symbol'
    ? view.spell((spelling) => spelling.symbolName(page.symbol))
    : view.same(pageTitle(view, page));
}

export function pageSummary(view: ReleaseContext, page: ReleasePage): string {
  const { title, version } = view.subject;
  const subject = page.kind === 'symbol' ? page.symbol : page.path === '' && view.release;
  return (
    (subject && summaryOf(subject)) ||
    `${pageTitle(view, page)} in the ${title} ${version} reference.`
  );
}

const summaries = new WeakMap<object, string>();

/** The first sentence, which lists, front matter and the page's head all ask for. */
export function summaryOf(subject: { description?: string }): string {
  const summary = summaries.get(subject) ?? summarize(subject.description ?? '');
  summaries.set(subject, summary);
  return summary;
}
