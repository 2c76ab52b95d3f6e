import type { RootContent } from 'mdast';
import { isResource } from '../../model/lookup.ts';
import type { ApiSymbol, Resource } from '../../model/symbol.ts';
import { traitsOf } from '../../model/traits.ts';
import { parseDocument } from '../../prose/document.ts';
import type { PageContext } from '../../document/page-context.ts';
import { writeSymbolExamples } from './examples.ts';
import type { MdxDocument } from './mdx-document.ts';

export function writeSymbolPage(mdx: MdxDocument, page: PageContext, symbol: ApiSymbol): void {
  const authored = parseDocument(symbol.description ?? '', page, { descriptionDepth: 2 });
  mdx.prose(authored.description);
  if (isResource(symbol) && symbol.kubernetes) mdx.component('KindFacts');
  if (!isResource(symbol)) {
    mdx.section('Signature');
    mdx.component('Signature');
  }
  writeSymbolExamples(mdx, authored.examples);
  if (isResource(symbol)) writeResource(mdx, page, symbol);
  else writeFunction(mdx);
  writeAuthoredSection(mdx, 'Import', authored.import);
  if (isResource(symbol) && symbol.identity?.length) {
    mdx.section('Identity', 'identity');
    mdx.component('Properties', 'identity');
  }
  mdx.prose(authored.afterword);
  if (page.view.history.entriesOf(symbol.kind, symbol.token).length > 0) {
    mdx.section('History');
    mdx.component('History');
  }
}

export function writeAuthoredSection(mdx: MdxDocument, title: string, nodes: RootContent[]): void {
  if (nodes.length === 0) return;
  mdx.section(title);
  mdx.prose(nodes);
}

function writeFunction(mdx: MdxDocument): void {
  mdx.section('Arguments', 'inputs');
  mdx.component('Properties', 'inputs');
  mdx.section('Result', 'outputs');
  mdx.component('Properties', 'outputs');
}

function writeResource(mdx: MdxDocument, page: PageContext, resource: Resource): void {
  const { ecosystem } = page.view.release;
  mdx.section(traitsOf({ ecosystem }).words.inputs, 'inputs');
  if (page.view.spellings.some((spelling) => spelling.signature(resource)))
    mdx.component('Signature');
  if (resource.constraints) mdx.component('RootConstraints');
  mdx.component('Properties', 'inputs');
  if (ecosystem === 'pulumi' || resource.outputs.length > 0) {
    mdx.section(traitsOf({ ecosystem }).words.outputs, 'outputs');
    mdx.component('Properties', 'outputs');
  }
  if (resource.kubernetes?.columns?.length) {
    mdx.section('Printer columns');
    mdx.component('PrinterColumns');
  }

  if (resource.methods.length > 0) mdx.section('Methods', 'methods');
  for (const method of resource.methods) {
    mdx.component('Method', method.name, () => {
      const authored = parseDocument(method.description ?? '', page, { headingDepth: 4 });
      mdx.prose([
        ...authored.description,
        ...authored.examples,
        ...authored.import,
        ...authored.afterword,
      ]);
    });
  }

  if (resource.state) {
    mdx.section('Look up an existing resource', 'state');
    mdx.component('Lookup');
  }
  if (resource.listInputs?.length) {
    mdx.section('List filters', 'listInputs');
    mdx.component('Properties', 'listInputs');
  }
}
