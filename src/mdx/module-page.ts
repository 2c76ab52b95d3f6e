import { parseDocument } from '../prose/document.ts';
import type { ModulePage } from '../routes/release-pages.ts';
import { groupByKind } from '../views/page-titles.ts';
import type { PageView } from '../views/page-view.ts';
import type { MdxDocument } from './mdx-document.ts';
import { writeAuthoredSection } from './symbol-page.ts';

export function writeOverviewPage(mdx: MdxDocument, page: PageView, root: ModulePage): void {
  const { description = '', configuration } = page.view.release;
  const authored = parseDocument(description, page, { descriptionDepth: 2 });
  mdx.prose(authored.description);
  mdx.component('About');
  mdx.section('Install');
  mdx.component('Install');
  writeAuthoredSection(mdx, 'Examples', authored.examples);
  writeAuthoredSection(mdx, 'Import', authored.import);
  writeModulePage(mdx, page, root);
  if (configuration.length > 0) {
    mdx.section('Configuration', 'configuration');
    mdx.component('Properties', 'configuration');
  }
}

export function writeModulePage(mdx: MdxDocument, page: PageView, module: ModulePage): void {
  const { routes } = page.view;
  if (routes.modulesBelow(module).length > 0) {
    mdx.section('Modules');
    mdx.component('Modules');
  }
  for (const { kind, plural } of groupByKind(module.symbols)) {
    mdx.section(plural);
    mdx.component('Symbols', kind);
  }
  if (routes.typesPagesOf(module).length > 0) {
    mdx.section('Types');
    mdx.component('Types');
  }
}
