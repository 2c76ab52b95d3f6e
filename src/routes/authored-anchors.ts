import { ecosystemOf } from '../ecosystems/index.ts';
import { slug } from 'github-slugger';
import { toString } from 'mdast-util-to-string';
import type { LanguageId } from '../model/language.ts';
import { looseName } from '../model/names.ts';
import { withoutSite } from '../prose/context.ts';
import { parseArticle, parseDocument } from '../prose/document.ts';
import { lazy } from '../model/maps.ts';
import { withAnchor } from './names.ts';
import { PageAnchors } from './page-anchors.ts';
import { flattenTrees } from './property-tree.ts';
import type { ReleasePage } from './page-kinds.ts';
import type { ReleaseRoutes } from './release-routes.ts';

/** What other sites put around a property's name to make its anchor. */
const decoration =
  /^nested(?:\w+--|_)|-(?:configuration-)?block$|-\d+$|_(?:nodejs|python|go|csharp|java|yaml)$/g;

/** Finds the row or heading of one page that another site's fragment means. */
export function anchorFinder(routes: ReleaseRoutes, page: ReleasePage, languages: LanguageId[]) {
  const anchors = new PageAnchors(routes.release, page);
  const nodes = flattenTrees(anchors.roots());
  const slugs = lazy(() => headingsOf(routes, page, languages));

  const row = (name: string) => {
    const wanted = looseName(name);
    const node =
      nodes.find(({ anchor }) => looseName(anchor) === wanted) ??
      nodes.find(({ property }) => looseName(property.name) === wanted);
    if (!node) return undefined;
    // Top rows come first, and the anchors below one start with its own.
    const dotted = `${node.anchor}.`;
    const root = nodes.find(({ anchor }) => dotted.startsWith(`${anchor}.`)) ?? node;
    return withAnchor(routes.pageHref(routes.partWith(page, root.property)), node.anchor);
  };
  const heading = (name: string) => {
    const found = slugs().find((each) => looseName(each) === looseName(name));
    return found ? withAnchor(routes.pageHref(page), anchors.heading(found)) : undefined;
  };
  return (fragment: string): string | undefined =>
    row(fragment) ?? row(fragment.replace(decoration, '')) ?? heading(fragment);
}

/** Those of examples are left out, as a folded example has no anchor. */
function headingsOf({ release }: ReleaseRoutes, page: ReleasePage, languages: LanguageId[]) {
  const subject = page.kind === 'symbol' ? page.symbol : page.path === '' ? release : undefined;
  const context = {
    ...withoutSite,
    languages,
    isPlainText: ecosystemOf(release, page.kind === 'symbol' ? page.symbol : undefined).isPlainText(
      subject,
    ),
  };
  const parts = parseDocument(subject ?? {}, context);
  const nodes =
    page.kind === 'article'
      ? parseArticle(page.article.description, { ...context, isPlainText: false })
      : [...parts.description, ...parts.import, ...parts.afterword];
  const titles = nodes.filter(({ type }) => type === 'heading').map((node) => toString(node));
  if (parts.import.length > 0) titles.push('Import');
  return titles.map((title) => slug(title.replace(/[ \t\r\n]+/g, ' ')));
}
