import { escapeControls } from '../model/controls.ts';
import { authoredCode } from '../examples/authored/listings.ts';
import { doubtAbout } from '../examples/doubts.ts';
import { exampleWith } from '../examples/index.ts';
import { readSource } from '../input/read-sources.ts';
import { installers, type Installer } from '../languages/helm/installers.ts';
import { chooseSpelling } from '../languages/index.ts';
import type { LanguageId } from '../model/language.ts';
import { groupBy } from '../model/maps.ts';
import { InputError } from '../model/problem.ts';
import { latestOf } from '../model/version.ts';
import { isSettable } from '../query/property-path.ts';
import { fullNameOf, resolveSymbol } from '../query/resolve.ts';
import { quietly } from './terminal-reporter.ts';
import { formatProblem, writeOutput } from './terminal.ts';

interface ExampleFlags {
  language: LanguageId;
  full?: boolean;
  for?: Installer;
}

export async function example(source: string, name: string, flags: ExampleFlags): Promise<void> {
  const releases = await quietly({}, (reporter) => readSource(source, reporter));
  const scopes = [...groupBy(releases, ({ provider }) => provider)].flatMap(([provider, own]) => {
    const latest = latestOf(own);
    return latest ? { provider, release: latest.model } : [];
  });
  const { scope, symbol, steps } = resolveSymbol(scopes, name);
  const { release } = scope;

  if (flags.for && (symbol.kind !== 'values' || flags.language !== 'yaml')) {
    throw new InputError({
      place: '--for',
      message: "It applies only to a chart's values in YAML.",
      hint: 'Leave it out, or ask for `values` with `--language yaml`.',
    });
  }
  const spelling = chooseSpelling(release, flags.language, symbol);
  const wanted = new Set(steps.map(({ property }) => property));
  const program =
    steps.every(isSettable) &&
    exampleWith(release, symbol, flags.full ? 'full' : 'minimal', wanted);
  if (!program) {
    throw new InputError({
      message: `No example can set ${fullNameOf({ owner: symbol, steps })}.`,
      hint: 'An output cannot be set, and fields may exclude each other. Ask for its parent.',
    });
  }
  const doubt = doubtAbout(release, program);
  const code = doubt
    ? authoredCode(release, symbol, spelling.language, steps.at(-1)?.property.name)
    : (flags.for ? installers[flags.for].write(program) : spelling.example(program)).code;
  if (code === undefined) throw new InputError({ message: `${doubt} The author gives none.` });
  if (doubt)
    process.stderr.write(formatProblem('note', { message: `${doubt} This is the author’s.` }));
  writeOutput(`${escapeControls(code)}\n`);
}
