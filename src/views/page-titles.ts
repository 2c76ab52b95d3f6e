import type { ApiSymbol, SymbolKind } from '../model/symbol.ts';
import { summarize } from '../prose/summary.ts';
import type { ReleasePage } from '../routes/release-pages.ts';
import type { ReleaseView, Spelled } from './release-view.ts';

/** In the order in which lists show them. */
export const symbolKinds: Record<SymbolKind, { label: string; plural: string }> = {
  provider: { label: 'Provider', plural: 'Provider' },
  resource: { label: 'Resource', plural: 'Resources' },
  component: { label: 'Component', plural: 'Components' },
  function: { label: 'Function', plural: 'Functions' },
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

export function pageKindLabel(page: ReleasePage): string {
  if (page.kind === 'symbol') return symbolKinds[page.symbol.kind].label;
  if (page.kind === 'types') return 'Types';
  return page.module === '' ? 'Overview' : 'Module';
}

/** The title that is the same in every language. */
export function pageTitle(view: ReleaseView, page: ReleasePage): string {
  if (page.kind === 'symbol') return page.symbol.name;
  if (page.kind === 'module') return page.module || view.subject.title;
  const part = page.series.length > 1 ? `, part ${page.series.indexOf(page) + 1}` : '';
  return `Types of ${pageTitle(view, page.parent)}${part}`;
}

export function pageHeading(view: ReleaseView, page: ReleasePage): Spelled {
  return page.kind === 'symbol'
    ? view.spell((spelling) => spelling.symbolName(page.symbol))
    : view.same(pageTitle(view, page));
}

export function pageSummary(view: ReleaseView, page: ReleasePage): string {
  const { title, version } = view.subject;
  const description =
    page.kind === 'symbol' ? page.symbol.description : page.path === '' && view.release.description;
  return (
    summarize(description || '') || `${pageTitle(view, page)} in the ${title} ${version} reference.`
  );
}
