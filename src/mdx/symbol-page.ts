import type { RootContent } from 'mdast';
import { isResource } from '../model/lookup.ts';
import type { ApiSymbol, ProviderFunction, Resource } from '../model/symbol.ts';
import { parseDocument } from '../prose/document.ts';
import type { PageView } from '../views/page-view.ts';
import type { MdxDocument } from './mdx-document.ts';

export function writeSymbolPage(mdx: MdxDocument, page: PageView, symbol: ApiSymbol): void {
  const authored = parseDocument(symbol.description ?? '', page, { descriptionDepth: 2 });
  const [introduction, furtherSections] = splitAfterIntroduction(authored.description);

  mdx.prose(introduction);
  if (!isResource(symbol)) {
    mdx.section('Signature');
    mdx.component('Signature');
  }
  writeAuthoredSection(mdx, 'Examples', authored.examples);
  if (isResource(symbol)) writeResource(mdx, page, symbol);
  else writeFunction(mdx, symbol);
  writeAuthoredSection(mdx, 'Import', authored.import);
  mdx.prose(furtherSections);
}

export function writeAuthoredSection(mdx: MdxDocument, title: string, nodes: RootContent[]): void {
  if (nodes.length === 0) return;
  mdx.section(title);
  mdx.prose(nodes);
}

/** Long authored sections would push the properties, which readers come for, out of sight. */
function splitAfterIntroduction(nodes: RootContent[]): [RootContent[], RootContent[]] {
  const end = nodes.findIndex((node, at) => at > 0 && node.type === 'heading' && node.depth === 2);
  return end === -1 ? [nodes, []] : [nodes.slice(0, end), nodes.slice(end)];
}

function writeFunction(mdx: MdxDocument, symbol: ProviderFunction): void {
  mdx.section('Arguments', 'inputs');
  mdx.component('Properties', 'inputs');
  mdx.section('Result', 'outputs');
  if (symbol.returns) mdx.component('Returns');
  else mdx.component('Properties', 'outputs');
}

function writeResource(mdx: MdxDocument, page: PageView, resource: Resource): void {
  mdx.section('Inputs', 'inputs');
  mdx.component('Signature');
  mdx.component('Properties', 'inputs');
  mdx.section('Outputs', 'outputs');
  mdx.component('Properties', 'outputs');

  if (resource.methods.length > 0) mdx.section('Methods', 'methods');
  for (const method of resource.methods) {
    mdx.component('Method', method.name, () => {
      const authored = parseDocument(method.description ?? '', page, { headingDepth: 4 });
      mdx.prose([...authored.description, ...authored.examples, ...authored.import]);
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
