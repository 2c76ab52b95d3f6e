import type { ModulePage, ReleasePage, SymbolPage } from '../../routes/release-pages.ts';
import { pageKindLabel, pageSummary, pageTitle } from '../../document/page-titles.ts';
import { PageContext } from '../../document/page-context.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { MdxDocument } from './mdx-document.ts';
import { writeModulePage, writeOverviewPage } from './module-page.ts';
import { documentName } from './document-name.ts';
import { writeSymbolPage } from './symbol-page.ts';

/** Each page's MDX, by its file's name. Pages that are only tables have none. */
export function* composePages(
  view: ReleaseContext,
  pages: ReleasePage[],
): Iterable<[name: string, document: MdxDocument]> {
  for (const page of pages) {
    if (page.kind === 'module' || page.kind === 'symbol')
      yield [documentName(page), composePage(view, page)];
  }
}

function composePage(view: ReleaseContext, page: ModulePage | SymbolPage): MdxDocument {
  const mdx = new MdxDocument(
    {
      title: pageTitle(view, page),
      description: pageSummary(view, page),
      kind: pageKindLabel(view, page).toLowerCase(),
      token: page.kind === 'symbol' ? page.symbol.token : undefined,
      provider: view.subject.title,
      version: view.release.version,
    },
    view.languages,
  );
  const pageView = new PageContext(view, page);
  if (page.kind === 'symbol') writeSymbolPage(mdx, pageView, page.symbol);
  else if (page.module === '') writeOverviewPage(mdx, pageView, page);
  else writeModulePage(mdx, pageView, page);
  return mdx;
}
