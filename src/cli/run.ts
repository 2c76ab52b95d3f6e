// What the commands that make pages share.
import { existsSync } from 'node:fs';
import type { BuildSummary } from '../build/site.ts';
import { configFileNames } from '../input/sources/config-names.ts';
import { type Flags, resolveSettings, type Settings } from '../input/config/settings.ts';
import { displayPath } from '../input/sources/files.ts';
import { countOf } from '../model/text.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { shellWord } from './terminal.ts';

export async function runWithSettings<Result extends BuildSummary>(
  flags: Flags,
  reporter: TerminalReporter,
  work: (settings: Settings) => Promise<Result>,
  noun = 'page',
): Promise<{ outDir: string; summary: string; result: Result }> {
  noteUnreadConfig(flags);
  try {
    const settings = resolveSettings(flags, reporter.warn);
    const result = await work(settings);
    // The clock of `performance` starts with the process.
    const summary = summarize(result, performance.now(), reporter.warningCount, noun);
    return { outDir: displayPath(settings.outDir), summary, result };
  } finally {
    reporter.finish();
  }
}

export function whereTheSiteIs(outDir: string): string {
  return `The site is in ${outDir}. To read it, run: provdoc preview ${shellWord(outDir)}`;
}

export function summarize(
  totals: BuildSummary,
  milliseconds: number,
  warnings: number,
  noun = 'page',
): string {
  const pages = countOf(totals.pages, noun);
  const inputs = `${countOf(totals.releases, 'release')} of ${countOf(totals.providers, 'provider')}`;
  const summary = `${pages} for ${inputs} in ${(milliseconds / 1000).toFixed(1)} s`;
  return warnings > 0 ? `${summary}, with ${countOf(warnings, 'warning')}` : summary;
}

/** Naming a source leaves the configuration aside. That is no fault, so --strict allows it. */
export function noteUnreadConfig({ sources = [], config }: Flags): void {
  const file = sources.length > 0 && config === undefined && configFileNames.find(existsSync);
  if (!file) return;
  process.stderr.write(
    `note: ${file} is not read when a source is named. To read it too, add --config ${file}\n`,
  );
}
