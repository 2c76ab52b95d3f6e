// npm run bench:examples -- --out FILE [--count N] [--seed N]
// Draws the first examples of random pages, for someone to judge whether a user would start from them.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import fc from 'fast-check';
import { type Block, blocksIn } from '../../src/document/blocks.ts';
import { tabsOf } from '../../src/document/code-tabs.ts';
import { pageDocument } from '../../src/document/index.ts';
import type { ReleaseContext } from '../../src/document/release-context.ts';
import { readSource } from '../../src/input/read-sources.ts';
import { objectTypesIn } from '../../src/model/lookup.ts';
import type { Property } from '../../src/model/property.ts';
import type { ApiSymbol } from '../../src/model/symbol.ts';
import { corpusDir } from '../support/corpus.ts';
import { contextOf } from '../support/documents.ts';

/** The newest release of each real provider, and its repository's docs where the corpus has them. */
const ecosystems: [source: string, docs?: string][][] = [
  [
    ['pulumi/aws-apigateway/3.0.0'],
    ['pulumi/azure-native/2.41.0'],
    ['pulumi/command/1.2.1'],
    ['pulumi/consul/3.15.1'],
    ['pulumi/cpln/0.0.89', 'repositories/pulumi-cpln/0.0.89'],
    ['pulumi/databricks/1.73.0'],
    ['pulumi/docker-build/0.0.22'],
    ['pulumi/eks/4.3.0'],
    ['pulumi/random/4.18.4'],
  ],
  [
    ['terraform/aws/4.13.0'],
    ['terraform/helm/3.1.2'],
    ['terraform/random/3.9.0'],
    ['terraform/time/0.14.0'],
    ['terraform/tls/4.0.6', 'repositories/terraform-provider-tls/4.0.6'],
    ['terraform/vault/5.9.0', 'repositories/terraform-provider-vault/5.9.0'],
  ],
  [
    ['crd/config-connector/1.155.1'],
    ['crd/crossplane-xrd/2.0.0'],
    ['crd/external-secrets/2.9.0'],
    ['crd/gateway-api/1.6.1'],
    ['crd/prometheus-operator/0.93.0'],
  ],
];

/** No provider has more lots in the draw, as else the largest would be nearly all that is drawn. */
const lotsPerProvider = 40;

const options = new Command('npm run bench:examples --')
  .requiredOption('--out <file>', 'the Markdown file to write')
  .option('--count <n>', 'how many examples, a third from each ecosystem', Number, 60)
  .option('--seed <n>', 'the same seed draws the same pages', Number, 1)
  .parse()
  .opts<{ out: string; count: number; seed: number }>();

function shuffled<Item>(items: Item[]): Item[] {
  const all = fc.noBias(fc.shuffledSubarray(items, { minLength: items.length }));
  return fc.sample(all, { seed: options.seed + items.length, numRuns: 1 })[0];
}

async function pagesOf(providers: (typeof ecosystems)[number]) {
  const pages = [];
  for (const [source, docs] of providers) {
    const quiet = { progress() {}, warn() {} };
    const releases = await readSource(source, quiet, { cwd: corpusDir, docs });
    const symbols = releases.flatMap(({ model }) => {
      const context = contextOf(model);
      return model.symbols.map((symbol) => ({ context, symbol }));
    });
    pages.push(
      ...shuffled(symbols)
        .slice(0, lotsPerProvider)
        .map((page) => ({ ...page, source })),
    );
  }
  return shuffled(pages);
}

/** What a reader sees under "Examples" before choosing a language. */
function firstExample(context: ReleaseContext, symbol: ApiSymbol) {
  const { blocks } = pageDocument(context, context.routes.homeOf(symbol));
  const start = blocks.findIndex((block) => block.kind === 'heading' && block.text === 'Examples');
  const withInner = (block: Block): Block[] => [block, ...blocksIn(block).flatMap(withInner)];
  const shown = blocks.slice(start).flatMap(withInner);
  const at = shown.findIndex(({ kind }) => kind === 'code');
  const code = shown[at];
  if (start < 0 || code?.kind !== 'code') throw new Error(`${symbol.token} has no example.`);
  const { listings } = tabsOf(code, context.languages);
  const own = listings.find(({ languages }) => languages.includes(context.languages[0]));
  const { value } = own ?? listings[0];
  const isGenerated =
    !code.snippets.includes(value) ||
    shown.slice(0, at).some((block) => block.kind === 'example' && block.isGenerated);
  return { ...value, origin: isGenerated ? 'Generated' : 'Authored' };
}

function startOf(description = '', length: number): string {
  const [text] = description.split(/^(?:#+ Example|```|\{\{%)/m);
  return text
    .replace(/<\/?span[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, length);
}

function inputLines({ release }: ReleaseContext, { inputs }: ApiSymbol): string[] {
  const spec = inputs.find(({ name }) => name === 'spec');
  const within = spec ? objectTypesIn(release, spec.type).flatMap((it) => it.properties) : [];
  const line = (prefix: string) => (it: Property) =>
    `- \`${prefix}${it.name}\`${it.required ? ' (required)' : ''} ${startOf(it.description, 120)}`;
  return [...inputs.map(line('')), ...within.map(line('spec.'))];
}

const sections: string[] = [];
for (const [at, providers] of ecosystems.entries()) {
  const count = Math.ceil((options.count - at) / ecosystems.length);
  for (const { context, symbol, source } of (await pagesOf(providers)).slice(0, count)) {
    const { code, syntax, origin } = firstExample(context, symbol);
    const paragraphs = [
      `## ${sections.length + 1}. ${symbol.token} (${symbol.kind}, ${path.dirname(source)})`,
      startOf(symbol.description, 400),
      `${origin} example:`,
      `~~~~${syntax}\n${code}\n~~~~`,
      inputLines(context, symbol).join('\n'),
    ];
    sections.push(paragraphs.filter(Boolean).join('\n\n'));
  }
}
writeFileSync(options.out, `# First examples, seed ${options.seed}\n\n${sections.join('\n\n')}\n`);
console.log(`Wrote ${sections.length} examples to ${options.out}`);
