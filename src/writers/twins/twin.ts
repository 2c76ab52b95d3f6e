import { PageContext } from '../../document/page-context.ts';
import { groupByKind, pageKindLabel, pageTitle } from '../../document/page-titles.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { constraintFacts } from '../../document/rows/constraint-facts.ts';
import { exampleOf } from '../../examples/index.ts';
import { languageLabels, type Snippet } from '../../model/language.ts';
import { isResource } from '../../model/lookup.ts';
import type { ApiSymbol, Method } from '../../model/symbol.ts';
import { traitsOf } from '../../model/traits.ts';
import type { NamedType } from '../../model/types.ts';
import { codeSpan, fenced, literalText, markdownLink } from '../../prose/plain-markdown.ts';
import type { ListName } from '../../routes/page-anchors.ts';
import type { ModulePage, ReleasePage } from '../../routes/release-pages.ts';
import { factLine, PropertyLists } from './property-list.ts';
import { type TwinContext, twinHref, twinProse } from './twin-context.ts';

type Context = TwinContext & { lists: PropertyLists };

/** A page as Markdown, in the first language that has its subject. */
export function twinOf(view: ReleaseContext, page: ReleasePage, origin = ''): string {
  const symbol = page.kind === 'symbol' ? page.symbol : undefined;
  const spelling =
    view.spellings.find(({ language }) => symbol?.languages?.includes(language)) ??
    view.spellings[0];
  if (!spelling) throw new Error(`${view.release.name} has no language`);
  const shared = { page: new PageContext(view, page), spelling, origin };
  const context = { ...shared, lists: new PropertyLists(shared) };

  const { title, version } = view.info;
  const kind = [pageKindLabel(view, page), ...(symbol ? [codeSpan(symbol.token)] : [])].join(' ');
  const blocks = [
    `# ${literalText(pageTitle(view, page))}`,
    `${kind} in ${literalText(`${title} ${version}`)}, written for ${languageLabels[spelling.language]}.`,
    ...(symbol ? symbolBlocks(context, symbol) : []),
    ...(page.kind === 'module' ? moduleBlocks(context, page) : []),
    ...(page.kind === 'types' ? page.types.flatMap((type) => typeBlocks(context, type)) : []),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function section(title: string, ...blocks: string[]): string[] {
  return blocks.some(Boolean) ? [title, ...blocks] : [];
}

function code(snippet: Snippet | undefined): string {
  return snippet ? fenced(snippet.code, snippet.syntax) : '';
}

function introduction(context: Context, { deprecation, description }: ApiSymbol | Method) {
  return [
    deprecation === undefined ? '' : `**Deprecated.** ${twinProse(context, deprecation)}`.trimEnd(),
    twinProse(context, description),
  ];
}

function list(context: Context, title: string, name: ListName, method?: Method): string[] {
  const { route: page, anchors } = context.page;
  const { nodes, repeats } = anchors.list(name, method);
  const owner = method ?? (page.kind === 'symbol' ? page.symbol : 'configuration');
  const site = {
    owner,
    side: name === 'outputs' ? 'output' : 'input',
    state: name === 'state',
  } as const;
  const names = repeats.map(({ property }) => context.spelling.propertyName(property, site));
  return section(
    title,
    context.lists.write(nodes, site),
    names.length > 0 ? `As described above: ${names.map(codeSpan).join(', ')}.` : '',
  );
}

function symbolBlocks(context: Context, symbol: ApiSymbol): string[] {
  const { spelling } = context;
  const { release } = context.page.context;
  const opening = introduction(context, symbol);
  const hasExample = opening.some((text) => text.includes('```') && /^#+ +example/im.test(text));
  if (!hasExample) {
    opening.push('## Example', code(spelling.example(exampleOf(release, symbol, 'minimal'))));
  }
  if (!isResource(symbol)) {
    return [
      ...opening,
      ...section('## Signature', code(spelling.signature(symbol))),
      ...list(context, '## Arguments', 'inputs'),
      ...list(context, '## Result', 'outputs'),
    ];
  }
  const words = traitsOf(release).words;
  return [
    ...opening,
    ...list(context, `## ${words.inputs}`, 'inputs'),
    ...section('## Constraints', ...constraintFacts(symbol.constraints).map(factLine)),
    ...list(context, `## ${words.outputs}`, 'outputs'),
    ...symbol.methods.flatMap((method) => [
      `## Method ${codeSpan(spelling.methodName(method))}`,
      ...introduction(context, method),
      ...list(context, '### Arguments', 'inputs', method),
      ...list(context, '### Result', 'outputs', method),
    ]),
    ...list(context, '## Look up an existing resource', 'state'),
    ...list(context, '## List filters', 'listInputs'),
    ...list(context, '## Identity', 'identity'),
  ];
}

function moduleBlocks(context: Context, module: ModulePage): string[] {
  const { context: view } = context.page;
  const { routes, release } = view;
  const item = (text: string, href: string) =>
    `- ${markdownLink(text, twinHref(context.origin, href))}`;
  const pages = (listed: ReleasePage[]) =>
    listed.map((page) => item(pageTitle(view, page), routes.pageHref(page))).join('\n');
  const isOverview = module.path === '';
  return [
    isOverview ? twinProse(context, release.description) : '',
    ...section('## Install', isOverview ? code(context.spelling.install()) : ''),
    ...section(`## ${traitsOf(release).words.module}s`, pages(routes.modulesBelow(module))),
    ...groupByKind(module.symbols).flatMap(({ plural, symbols }) => [
      `## ${plural}`,
      symbols.map((symbol) => item(symbol.name, routes.href(symbol))).join('\n'),
    ]),
    ...section('## API versions', pages(routes.apiVersionsOf(module))),
    ...section('## Shared types', pages(routes.typesPagesOf(module))),
    ...list(context, '## Configuration', 'configuration'),
  ];
}

function typeBlocks(context: Context, type: NamedType): string[] {
  const { context: view, anchors } = context.page;
  const members =
    type.kind === 'object'
      ? context.lists.write(anchors.rowsOf(type), { owner: type, side: view.sidesOf(type)[0] })
      : type.members
          .map(({ value, description, deprecation }) => {
            const text = twinProse(context, description).replaceAll('\n', '\n  ');
            const trait = deprecation === undefined ? '' : ' (deprecated)';
            return `- ${codeSpan(JSON.stringify(value))}${trait}${text && `: ${text}`}`;
          })
          .join('\n');
  return [`## ${literalText(type.name)}`, twinProse(context, type.description), members];
}
