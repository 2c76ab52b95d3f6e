import { ecosystemOf } from '../../ecosystems/index.ts';
import { releaseQuestions } from '../../model/questions.ts';
import { readIn } from '../../model/skeleton.ts';
import type { Release, SourceFormat } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { parseDocument } from '../../prose/document.ts';
import { isWebUrl } from '../../routes/names.ts';
import type { ModulePage } from '../../routes/page-kinds.ts';
import type { Block, PartName } from '../blocks.ts';
import {
  authoredBlocks,
  importSection,
  factsBlocks,
  part,
  section,
  subheading,
} from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { describeContents, groupByCategory, groupByKind, summaryOf } from '../page-titles.ts';
import { pageQuestion, contextQuestions, type ReleaseContext } from '../release-context.ts';
import { group, type Layout } from '../templates/layout.ts';
import { fact, type Fact } from '../text.ts';
import { authoredExamples } from './examples.ts';
import { listSection } from './symbol.ts';
import { typesIndex } from './types.ts';
import { groupBy } from '../../model/maps.ts';

const formatLabels: Record<SourceFormat, string> = {
  'pulumi-schema': 'Pulumi schema',
  'pulumi-python': 'Pulumi Python SDK',
  'pulumi-node': 'Pulumi Node SDK',
  crd: 'Kubernetes CRDs',
  'kubernetes-openapi': 'Kubernetes’ OpenAPI',
  'helm-values': 'Helm chart',
  'terraform-module': 'Terraform module',
  cdktf: 'cdktf declarations',
  terraform: 'Terraform schema',
  'terraform-docs': 'Terraform docs, without a schema',
};

const formatsOf = releaseQuestions.define('formats', ({ format, symbols }) => {
  const formats = new Set([format, ...symbols.flatMap(({ known }) => known?.format ?? [])]);
  return Array.from(formats, (it) => formatLabels[it]).join(' and ');
});

const installNote =
  'The source of this reference names no published package for your language. Here is the command for';

/** The root module's page. */
export function overviewBlocks(page: PageContext, root: ModulePage): Layout {
  const { release, spellings } = page.context;
  const authored = parseDocument(release, page, { descriptionDepth: 2 });
  const snippets = spellings.flatMap((spelling) => {
    const command = spelling.install();
    return command ? { language: spelling.language, ...command } : [];
  });
  const install = part('Install', () => [{ kind: 'code', snippets, standInNote: installNote }]);
  return [
    group('Description', authoredBlocks(page, authored.description)),
    part('About', () => aboutBlocks(page)),
    snippets.length > 0 ? [section(page, 'Install'), install] : [],
    release.articles?.length
      ? [section(page, 'Guides'), part('Guides', () => articleIndex(page.context, 3))]
      : [],
    authored.examples.length > 0
      ? [section(page, 'Examples'), group('Examples', authoredExamples(page, authored.examples))]
      : [],
    group('Import', importSection(page, authored.import)),
    moduleBlocks(page, root),
    release.configuration.length > 0 ? listSection(page, 'configuration') : [],
    group('Afterword', authoredBlocks(page, authored.afterword)),
  ].flat();
}

function aboutBlocks(page: PageContext): Block[] {
  const { release } = page.context;
  const text = page.describe(release.attribution);
  const facts = factsBlocks('about', aboutFacts(release));
  return text ? [{ kind: 'description', text }, ...facts] : facts;
}

function aboutFacts(release: Release): Fact[] {
  const { baseProvider } = release.pulumi ?? {};
  const linked = (text = '') =>
    isWebUrl(text) ? { text: text.replace(/^\w+:\/\/|\/$/g, ''), href: text } : text;
  return [
    ...fact('Publisher', linked(release.publisher)),
    ...fact('Licence', linked(release.license)),
    ...fact('Homepage', linked(release.homepage)),
    ...fact('Repository', linked(release.repository)),
    ...fact('Read from', formatsOf(release)),
    ...fact('Limits', release.known?.limit),
    ...fact('Served by', baseProvider && [baseProvider.name, baseProvider.version].join(' ')),
  ];
}

export function moduleBlocks(page: PageContext, module: ModulePage): Block[] {
  return listsOf(page.context, module).flatMap(({ title, name, of, blocks }) => [
    section(page, title),
    part(name, () => blocks, of),
  ]);
}

interface List {
  title: string;
  name: PartName;
  of?: string;
  blocks: Block[];
}

const listsOf = pageQuestion('lists', (context, route): List[] => {
  if (route.kind !== 'module') return [];
  const { routes, release } = context;
  const { words, pages } = ecosystemOf(release);
  const [below, versions] = [routes.modulesBelow(route), routes.apiVersionsOf(route)];
  const typesPages = routes.typesPagesOf(route);
  const belowBlocks =
    pages.moduleIndex === 'symbols'
      ? below.flatMap((group) => [
          subheading(3, group.module, routes.pageHref(group)),
          symbolIndex(context, group.symbols),
        ])
      : [moduleIndex(context, below)];
  const lists: (List | false)[] = [
    below.length > 0 && { title: `${words.module}s`, name: 'Modules', blocks: belowBlocks },
    ...groupByKind(route.symbols).map(({ kind, plural, symbols }): List => ({
      title: plural,
      name: 'Symbols',
      of: kind,
      blocks: byCategory(symbols, (members) => symbolIndex(context, members)),
    })),
    versions.length > 0 && {
      title: 'API versions',
      name: 'Modules',
      of: 'apiVersions',
      blocks: [moduleIndex(context, versions)],
    },
    typesPages.length > 0 && {
      title: 'Shared types',
      name: 'Types',
      blocks: [typesIndex({ context, route }, typesPages)],
    },
  ];
  return lists.filter((list) => list !== false);
});

function byCategory<Item extends { category?: string }>(
  items: Item[],
  index: (members: Item[]) => Block,
): Block[] {
  return groupByCategory(items).flatMap(({ category, members }) => [
    ...(category ? [subheading(3, category)] : []),
    index(members),
  ]);
}

export const articleIndex = contextQuestions.define('guides', guideLists);

function guideLists({ release, routes }: ReleaseContext, depth: 2 | 3): Block[] {
  return groupByCategory(release.articles ?? []).flatMap(({ category, members }) =>
    [...groupBy(members, ({ folders = [] }) => folders[0] ?? category)]
      .sort(([left], [right]) => Number(left !== '') - Number(right !== ''))
      .flatMap(([title, articles]): Block[] => [
        ...(title ? [subheading(depth, title)] : []),
        {
          kind: 'index',
          isProse: true,
          entries: articles.map((article) => ({
            text: article.title,
            href: routes.href(article),
            tag: article.folders?.slice(1).join(' › '),
            summary: summaryOf(article),
          })),
        },
      ]),
  );
}

function moduleIndex({ routes }: ReleaseContext, modules: ModulePage[]): Block {
  const entries = modules.map((module) => ({
    text: module.apiVersion || module.module,
    href: routes.pageHref(module),
    summary: describeContents(module.symbols) || 'Types only',
  }));
  return { kind: 'index', entries, isCompact: true };
}

function symbolIndex(context: ReleaseContext, symbols: ApiSymbol[]): Block {
  const entries = symbols.map((symbol) => {
    const members = context.routes.families.get(symbol)?.members ?? [];
    const versions = members.flatMap(({ version }) => version || []);
    return {
      text: context.nameOf(symbol),
      href: context.routes.href(symbol),
      isDeprecated: symbol.deprecation !== undefined,
      tag: versions.length > 3 ? `${versions.length} API versions` : versions.join(', '),
      summary: summaryOf(readIn(context.release, symbol)),
    };
  });
  return { kind: 'index', entries };
}
