import { traitsOf } from '../../model/traits.ts';
import { parseDocument } from '../../prose/document.ts';
import type { ModulePage } from '../../routes/release-pages.ts';
import { groupByKind } from '../../document/page-titles.ts';
import type { PageContext } from '../../document/page-context.ts';
import { writeExamples } from './examples.ts';
import type { MdxDocument } from './mdx-document.ts';
import { writeAuthoredSection } from './symbol-page.ts';

export function writeOverviewPage(mdx: MdxDocument, page: PageContext, root: ModulePage): void {
  const { description = '', configuration } = page.view.release;
  const authored = parseDocument(description, page, { descriptionDepth: 2 });
  mdx.prose(authored.description);
  mdx.component('About');
  if (page.view.spellings.some((spelling) => spelling.install())) {
    mdx.section('Install');
    mdx.component('Install');
  }
  writeExamples(mdx, authored.examples);
  writeAuthoredSection(mdx, 'Import', authored.import);
  writeModulePage(mdx, page, root);
  if (configuration.length > 0) {
    mdx.section('Configuration', 'configuration');
    mdx.component('Properties', 'configuration');
  }
  mdx.prose(authored.afterword);
}

export function writeModulePage(mdx: MdxDocument, page: PageContext, module: ModulePage): void {
  const { routes, release } = page.view;
  if (routes.modulesBelow(module).length > 0) {
    mdx.section(`${traitsOf(release).words.module}s`);
    mdx.component('Modules');
  }
  for (const { kind, plural } of groupByKind(module.symbols)) {
    mdx.section(plural);
    mdx.component('Symbols', kind);
  }
  if (routes.apiVersionsOf(module).length > 0) {
    mdx.section('API versions');
    mdx.component('Modules', 'apiVersions');
  }
  if (routes.typesPagesOf(module).length > 0) {
    mdx.section('Shared types');
    mdx.component('Types');
  }
}
