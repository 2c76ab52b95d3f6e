import { styleText } from 'node:util';
import { escapeControls } from '../model/controls.ts';
import { compareSources, type Compared, type CompareOptions } from '../build/compare-sources.ts';
import { githubReport } from '../writers/report/github.ts';
import { jsonReport } from '../writers/report/json.ts';
import { textReport, type Tone } from '../writers/report/text.ts';
import { exitStatus } from './exit-status.ts';
import { quietly } from './terminal-reporter.ts';
import { printable, writeOutput } from './terminal.ts';

export interface DiffFlags extends CompareOptions {
  format: keyof typeof reports;
  failOn?: 'breaking';
  verbose?: boolean;
}

const reports = {
  text: ({ comparisons, unread }: Compared) => textReport(comparisons, paint, unread),
  // Its libraries take time to load.
  markdown: async ({ comparisons, unread }: Compared) =>
    (await import('../writers/report/markdown.ts')).markdownReport(comparisons, unread),
  json: ({ comparisons, unread }: Compared) => escapeControls(jsonReport(comparisons, unread)),
  github: ({ comparisons, unread }: Compared) => githubReport(comparisons, unread),
};

const styles = {
  breaking: 'red',
  accepted: 'yellow',
  compatible: 'green',
  docs: 'cyan',
  added: 'green',
  removed: 'red',
  heading: 'bold',
} as const;

export async function diff(
  oldSource: string,
  newSource: string,
  flags: DiffFlags,
): Promise<number> {
  const compared = await quietly(flags, (reporter) =>
    compareSources(oldSource, newSource, reporter, flags),
  );
  writeOutput(await reports[flags.format](compared));
  const fails = compared.comparisons.some(({ changes }) =>
    changes.some(({ severity }) => severity === flags.failOn),
  );
  if (fails) return exitStatus.foundProblems;
  // A gate must not open for files that it has not seen.
  return flags.failOn && compared.unread?.length ? exitStatus.badInput : exitStatus.done;
}

function paint(text: string, tone: Tone): string {
  const { stdout } = process;
  const isColoured = tone !== 'plain' && stdout.isTTY && stdout.hasColors();
  return isColoured ? styleText(styles[tone], printable(text)) : printable(text);
}
