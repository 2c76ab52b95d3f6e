import { ecosystemOf } from '../ecosystems/index.ts';
import { splitModule } from '../ecosystems/api-version.ts';
import { isAnonymous } from '../model/lookup.ts';
import { groupBy, memoize } from '../model/maps.ts';
import { compareNames } from '../model/order.ts';
import type { ApiSymbol, SymbolKind } from '../model/symbol.ts';
import { countOf } from '../model/text.ts';
import { summarize } from '../prose/summary.ts';
import type { PageAbove, ReleasePage } from '../routes/page-kinds.ts';
import type { ReleaseRoutes } from '../routes/release-routes.ts';
import type { ReleaseContext } from './release-context.ts';
import type { Words } from './text.ts';

/** In the order in which lists show them. */
export const symbolKinds: Record<SymbolKind, { label: string; plural: string }> = {
  resource: { label: 'Resource', plural: 'Resources' },
  component: { label: 'Component', plural: 'Components' },
  dataSource: { label: 'Data source', plural: 'Data sources' },
  ephemeralResource: { label: 'Ephemeral resource', plural: 'Ephemeral resources' },
  listResource: { label: 'List resource', plural: 'List resources' },
  action: { label: 'Action', plural: 'Actions' },
  stateStore: { label: 'State store', plural: 'State stores' },
  module: { label: 'Module', plural: 'Modules' },
  values: { label: 'Chart', plural: 'Chart' },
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

/** Those without a category come first. One category for all would tell nothing. */
export function groupByCategory<Item extends { category?: string }>(items: Item[]) {
  const groups = [...groupBy(items, ({ category }) => category ?? '')];
  return groups
    .sort(([left], [right]) => compareNames(left.toLowerCase(), right.toLowerCase()))
    .map(([category, members]) => ({ category: groups.length > 1 ? category : '', members }));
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
  if (page.kind === 'article') return 'Guide';
  if (page.kind === 'articles') return 'Guides';
  if (page.kind === 'types') return 'Types';
  if (page.kind === 'continuation') return `Part ${page.part + 1}`;
  if (page.kind === 'apiChanges') return 'API versions';
  if (page.module === '') return 'Overview';
  return page.apiVersion ? 'API version' : ecosystemOf(release).words.module;
}

/** The title that is the same in every language. */
export function pageTitle(context: ReleaseContext, page: ReleasePage | PageAbove): string {
  if (page.kind === 'symbol') return page.symbol.name;
  if (page.kind === 'article') return page.article.title;
  if (page.kind === 'articles') return 'Guides';
  if (page.kind === 'continuation')
    return `${pageTitle(context, page.parent)}, part ${page.part + 1}`;
  if (page.kind === 'module') return page.module || context.info.title;
  if (page.kind === 'apiChanges') {
    const [from, to] = [page.parent.symbol, page.preferred].map(
      ({ module }) => splitModule(context.release, module).version || 'default',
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
  return `${contents} of ${pageTitle(context, page.parent)}${part}`;
}

export function pageHeading(context: ReleaseContext, page: ReleasePage): Words {
  return page.kind === 'symbol' ? context.nameOf(page.symbol) : pageTitle(context, page);
}

export function pageSummary(context: ReleaseContext, page: ReleasePage): string {
  const { title, version } = context.info;
  const overview = page.path === '' && context.release;
  const subject =
    page.kind === 'symbol' ? page.symbol : page.kind === 'article' ? page.article : overview;
  return (
    (subject && summaryOf(subject)) ||
    `${pageTitle(context, page)} in the ${title} ${version} reference.`
  );
}

/** The first sentence, which lists, front matter and the page's head all ask for. */
export const summaryOf = memoize(
  (subject: { summary?: string; description?: string }) =>
    subject.summary ??
    summarize(subject.description ?? '', 'plainText' in subject || 'kubernetes' in subject),
);

/** What Pulumi's and Terraform's templates say of any provider. */
const templateSentence =
  /^(?:An? (?:native )?Pulumi (?:package|provider) (?:for|to) (?:creat|manag)\w+(?: and managing| and manage)? .{1,60}? resources\b\.?|A Pulumi provider dynamically bridged from \S+|(?:The )?(?:Pulumi|Terraform) provider for \S+$|A Helm chart for Kubernetes\.?$)/gim;

/** The first sentence that tells more of a provider than its name does. Empty when none does. */
export function purposeOf({ description = '' }: { description?: string }): string {
  const sentence = summarize(description.replace(templateSentence, '').trim());
  // One that ends in a colon only leads to a list or to code.
  return sentence.endsWith(':') ? '' : sentence;
}
