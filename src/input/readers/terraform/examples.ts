import { withoutControls } from '../../../model/controls.ts';
import { groupBy } from '../../../model/maps.ts';
import type { Warn } from '../../../model/problem.ts';
import { compareNames } from '../../../model/order.ts';
import type { Release } from '../../../model/release.ts';
import type { Origin, Section } from '../../../model/sections.ts';
import type { SourceFile } from '../../../model/source-file.ts';
import type { ApiSymbol, SymbolKind } from '../../../model/symbol.ts';
import { upperFirst, withLf } from '../../../model/text.ts';
import { underHeading } from '../../../prose/sections.ts';

export const exampleEndings = ['.tf', '.tfquery.hcl', 'import.sh'];

/** The folders of terraform-plugin-docs, below `docs/` and `examples/` alike. */
export const kindsByFolder = new Map<string, SymbolKind>([
  ['resources', 'resource'],
  ['data-sources', 'dataSource'],
  ['ephemeral-resources', 'ephemeralResource'],
  ['actions', 'action'],
  ['list-resources', 'listResource'],
  ['state-stores', 'stateStore'],
  ['functions', 'function'],
]);

const importFiles = [
  { name: 'import-by-identity.tf', syntax: 'hcl', lead: 'With an `import` block, by identity:' },
  { name: 'import-by-string-id.tf', syntax: 'hcl', lead: 'With an `import` block, by ID:' },
  { name: 'import.sh', syntax: 'sh', lead: 'From the command line:' },
];

interface ExampleFile {
  file: SourceFile;
  fileName: string;
  kind: SymbolKind;
  symbolName: string;
  /** What tells a symbol's usage examples apart; absent for a way to import. */
  title?: string;
  code: string;
}

/** Adds the files of an `examples` folder to the symbols that they show. */
export function addExamples(releases: Release[], files: SourceFile[], warn: Warn): void {
  const examples = files.flatMap((file) => readExample(file) ?? []);
  const bySymbol = groupBy(examples, ({ kind, symbolName }) => `${kind} ${symbolName}`);

  const unused = new Set(examples);
  for (const release of releases) {
    for (const symbol of release.symbols) {
      const own = (bySymbol.get(`${symbol.kind} ${symbol.name}`) ?? []).filter(
        (example) => releases.length === 1 || isAbout(release, symbol, example),
      );
      if (own.length === 0) continue;
      symbol.sections = [...usage(own), ...imports(own)];
      for (const example of own) unused.delete(example);
    }
  }

  const [first, ...others] = unused;
  if (!first) return;
  warn({
    file: first.file.label,
    message: `This example ${others.length > 0 ? `and ${others.length} more match` : 'matches'} nothing in the schema.`,
    hint: "Name an example's folder after the whole type, with the provider's prefix.",
  });
}

function readExample(file: SourceFile): ExampleFile | undefined {
  const [, folder = '', typeName, fileName = ''] =
    /(?:^|\/)examples\/([^/]+)\/(?:([^/]+)\/)?([^/]+)$/.exec(file.path) ?? [];
  const kind = folder === 'provider' ? folder : kindsByFolder.get(folder);
  if (!kind || (kind === 'provider') !== (typeName === undefined)) return undefined;

  // As in `data-sources/<type>/data-source*.tf`.
  const stem = folder.replace(/s$/, '');
  const base = fileName.replace(/\.(?:tf|tfquery\.hcl)$/, '');
  const isUsage = base !== fileName && base.startsWith(stem);
  if (!isUsage && !importFiles.some(({ name }) => name === fileName)) return undefined;

  const code = withoutControls(withLf(file.text())).trim();
  if (!code) return undefined;
  const title = isUsage ? titleOf(base.slice(stem.length)) : undefined;
  return { file, fileName, kind, symbolName: typeName ?? 'Provider', title, code };
}

/** `-with_rotation` gives `With rotation`. Only words are kept, so the title is never markup. */
function titleOf(suffix: string): string {
  const words = (suffix.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ');
  return /^\d+$/.test(words) ? `Example ${words}` : upperFirst(words);
}

/** The path of a provider's or function's example does not say which provider it belongs to. */
function isAbout(release: Release, symbol: ApiSymbol, { code }: ExampleFile): boolean {
  if (symbol.kind === 'provider') return code.includes(`provider "${release.name}"`);
  return symbol.kind !== 'function' || code.includes(symbol.token);
}

function usage(examples: ExampleFile[]): Section[] {
  const parts = examples
    .flatMap(({ title, ...example }) => (title === undefined ? [] : { title, ...example }))
    .sort((left, right) => compareNames(left.title, right.title))
    .map(({ title, code, file }): Omit<Section, 'role'> => ({
      ...(title && { heading: { depth: 3, title } }),
      body: [[{ syntax: 'hcl', code, inExample: true }]],
      origin: originOf(file),
    }));
  return underHeading('example', parts);
}

function imports(examples: ExampleFile[]): Section[] {
  const parts = importFiles.flatMap(({ name, syntax, lead }) =>
    examples
      .filter(({ fileName }) => fileName === name)
      .map(({ code, file }) => ({ body: [lead, [{ syntax, code }]], origin: originOf(file) })),
  );
  return underHeading('import', parts);
}

function originOf({ path }: SourceFile): Origin {
  return { kind: 'sample', file: path, line: 1 };
}
