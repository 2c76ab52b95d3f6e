import path from 'node:path';
import type { GenerateOptions } from '../build/generate.ts';
import type { LanguageId } from '../model/language.ts';
import { countOf } from '../model/text.ts';
import type { BuildFlags } from './build.ts';
import { runWithSettings } from './run.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { exitStatus, printFirst, printResult } from './terminal.ts';

interface GenerateFlags extends BuildFlags, Omit<GenerateOptions, 'languages'> {
  language?: LanguageId[];
}

export async function generate(flags: GenerateFlags): Promise<number> {
  const reporter = new TerminalReporter(flags);
  const { outDir, summary, result } = await runWithSettings(
    flags,
    reporter,
    async (settings) => {
      const { generatePages } = await import('../build/generate.ts');
      return generatePages(settings, reporter, { ...flags, languages: flags.language });
    },
    flags.format === 'json-schema' ? 'schema' : 'page',
  );
  const { differences, others } = result;
  if (others.length > 0) {
    printResult(
      `Passed over the files of ${others.join(', ')}, which this run does not have. If they are no longer wanted, delete them.`,
    );
  }

  if (!flags.check) {
    const removed = differences.filter(({ state }) => state === 'left over').length;
    printResult(
      `Wrote ${summary}.`,
      flags.format === 'mdx'
        ? `The MDX is in ${outDir}. For a site, run provdoc build.`
        : `They are in ${outDir}: ${countOf(differences.length - removed, 'file')} new or changed, ${removed} removed.`,
    );
    return exitStatus.done;
  }

  printFirst(differences, 'file', flags, ({ state, file }) =>
    printResult(`${state}: ${path.join(outDir, file)}`),
  );
  printResult(
    `Checked ${summary}.`,
    differences.length === 0
      ? `${outDir} is up to date.`
      : `${outDir} is out of date in ${countOf(differences.length, 'file')}. Run the same command without --check.`,
  );
  return differences.length === 0 ? exitStatus.done : exitStatus.foundProblems;
}
