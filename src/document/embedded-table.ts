import render from 'dom-serializer';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { LanguageId } from '../model/language.ts';
import { Claims, toAnchorPart, withAnchor } from '../routes/names.ts';
import { createNode, growTrees } from '../routes/property-tree.ts';
import type { NamedTarget } from './guides/guide.ts';
import { PageContext } from './page-context.ts';
import { followPath } from '../query/property-path.ts';
import type { ReleaseContext } from './release-context.ts';

export type EmbeddedTable = ReturnType<typeof embeddedTable>;

/** The page whose table a guide shows, and the single row, when it names a property. */
export function embeddedTable(view: ReleaseContext, { kind, token, path, list }: NamedTarget) {
  const page = view.routes.pages.find(
    (page) => page.kind === 'symbol' && page.symbol.kind === kind && page.symbol.token === token,
  );
  if (page?.kind !== 'symbol') throw new Error(`${token} has no page`);
  const step = followPath(view.release, page.symbol, path).steps.at(-1);
  const anchor = path.map(toAnchorPart).join('.');
  const row = step && { nodes: [createNode(view.release, step.property, anchor)], site: step.site };
  if (row) growTrees(view.release, row.nodes, Claims.ofAnchors());
  return { page: new PageContext(view, page), list, row };
}

/**
 * Fits a table into a guide, which may hold others and offer more languages. Its anchors gain the
 * symbol's name, and links to rows that it lacks lead to the symbol's page.
 */
export function adoptTable(
  html: string,
  { page: { view, page }, row }: EmbeddedTable,
  guide: { anchors: Claims; languages: LanguageId[] },
): string {
  const document = parseDocument(html);
  const elements = DomUtils.findAll(() => true, document);
  // A single row is there for what is nested in it.
  const first = row && elements.find(({ attribs }) => attribs.class === 'branch');
  for (const { parent, attribs } of first ? elements : []) {
    if (parent === first?.parent && attribs.class === 'branch') attribs.open = '';
  }
  const prefix = toAnchorPart(page.symbol.name);
  const renamed = new Map<string, string>();
  for (const { attribs } of elements) {
    if (attribs.id === undefined) continue;
    const id = guide.anchors.claim(`${prefix}.${attribs.id}`);
    renamed.set(withAnchor('', attribs.id), withAnchor('', id));
    attribs.id = id;
  }
  for (const { attribs } of elements) {
    const { href, 'data-lang': languages } = attribs;
    if (href?.startsWith('#'))
      attribs.href = renamed.get(href) ?? view.routes.pageHref(page) + href;
    if (!languages) continue;
    attribs['data-lang'] = standingIn(languages.split(' '), view.languages, guide.languages).join(
      ' ',
    );
  }
  return render(document, { encodeEntities: 'utf8' });
}

/** A provider's first language stands in for those that the guide offers and it lacks. */
export function standingIn<Id>(languages: Id[], own: Id[], offered: Id[]): Id[] {
  const isFirst = languages.some((language) => language === own[0]);
  return isFirst ? [...languages, ...offered.filter((id) => !own.includes(id))] : languages;
}
