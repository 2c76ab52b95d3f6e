import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ModulePage, ReleasePage, SymbolPage } from '../routes/release-pages.ts';
import { pageKindLabel, pageSummary, pageTitle } from '../views/page-titles.ts';
import { PageView } from '../views/page-view.ts';
import type { ReleaseView } from '../views/release-view.ts';
import { MdxDocument } from './mdx-document.ts';
import { writeModulePage, writeOverviewPage } from './module-page.ts';
import { documentName } from './document-name.ts';
import { writeSymbolPage } from './symbol-page.ts';

/** Writes each page's MDX and data, and returns how many. The other pages are tables, and have none. */
export function writePages(view: ReleaseView, pages: ReleasePage[], folder: string): number {
  const documented = pages.filter((page) => page.kind === 'module' || page.kind === 'symbol');
  for (const page of documented) {
    const mdx = composePage(view, page);
    const file = join(folder, documentName(page));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.mdx`, mdx.toString());
    writeFileSync(`${file}.json`, JSON.stringify(mdx.data));
  }
  return documented.length;
}

function composePage(view: ReleaseView, page: ModulePage | SymbolPage): MdxDocument {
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
  const pageView = new PageView(view, page);
  if (page.kind === 'symbol') writeSymbolPage(mdx, pageView, page.symbol);
  else if (page.module === '') writeOverviewPage(mdx, pageView, page);
  else writeModulePage(mdx, pageView, page);
  return mdx;
}
