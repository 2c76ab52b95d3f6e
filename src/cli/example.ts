import { escapeControls } from '../model/controls.ts';
import { exampleOf } from '../examples/index.ts';
import type { IdentifiedRelease } from '../input/identify-releases.ts';
import { readSource } from '../input/read-sources.ts';
import { didYouMean } from '../model/suggest.ts';
import { spellingsFor } from '../languages/index.ts';
import type { LanguageId } from '../model/language.ts';
import { groupBy } from '../model/maps.ts';
import { InputError } from '../model/problem.ts';
import { latestOf } from '../model/version.ts';
import { findSymbols } from '../query/find-symbol.ts';
import { quietly } from './terminal-reporter.ts';
import { writeOutput } from './terminal.ts';

export interface ExampleFlags {
  language: LanguageId;
  full?: boolean;
}

const listedCandidates = 8;

export async function example(source: string, name: string, flags: ExampleFlags): Promise<void> {
  const releases = await quietly({}, (reporter) => readSource(source, reporter));
  const { release, symbol } = chooseSymbol(latestOfEach(releases), name);

  const offered = spellingsFor(release).filter(
    ({ language }) => symbol.languages?.includes(language) ?? true,
  );
  const spelling = offered.find(({ language }) => language === flags.language);
  if (!spelling) {
    throw new InputError({
      message: `${symbol.token} cannot be written in ${flags.language}.`,
      hint: `Choose one of: ${offered.map(({ language }) => language).join(', ')}.`,
    });
  }
  const { code } = spelling.example(exampleOf(release, symbol, flags.full ? 'full' : 'minimal'));
  writeOutput(`${escapeControls(code)}\n`);
}

function latestOfEach(releases: IdentifiedRelease[]): IdentifiedRelease[] {
  const byProvider = groupBy(releases, ({ provider }) => provider);
  return [...byProvider.values()].flatMap((own) => latestOf(own) ?? []);
}

function chooseSymbol(releases: IdentifiedRelease[], name: string) {
  const found = releases.flatMap(({ model }) =>
    findSymbols(model, name).map((symbol) => ({ release: model, symbol })),
  );
  const [first] = found;
  if (first && found.length === 1) return first;
  if (first) {
    const tokens = found.slice(0, listedCandidates).map(({ symbol }) => symbol.token);
    throw new InputError({
      message: `"${name}" names ${found.length} symbols.`,
      hint: `Give one in full: ${tokens.join(', ')}${found.length > listedCandidates ? ', …' : '.'}`,
    });
  }
  const names = releases.flatMap(({ model }) =>
    model.symbols.flatMap((symbol) => [symbol.name, symbol.token]),
  );
  throw new InputError({
    message: `There is no resource or function "${name}" in this source.`,
    hint: didYouMean(name, names) ?? `Give a name or token, such as ${names[0] ?? 'Bucket'}.`,
  });
}
