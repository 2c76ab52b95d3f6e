import { styleText } from 'node:util';
import { compareSources } from '../build/compare-sources.ts';
import type { Comparison } from '../diff/providers.ts';
import { jsonReport } from '../writers/report/json.ts';
import { textReport, type Tone } from '../writers/report/text.ts';
import { exitStatus } from './exit-status.ts';
import { quietly } from './terminal-reporter.ts';
import { escapeControls, printable, writeOutput } from './terminal.ts';

export interface DiffFlags {
  format: keyof typeof reports;
  failOn?: 'breaking';
  policy?: string;
  verbose?: boolean;
}

const reports = {
  text: (comparisons: Comparison[]) => textReport(comparisons, paint),
  // Its libraries take time to load.
  markdown: async (comparisons: Comparison[]) =>
    (await import('../writers/report/markdown.ts')).markdownReport(comparisons),
  json: (comparisons: Comparison[]) => escapeControls(jsonReport(comparisons)),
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
  const comparisons = await quietly(flags, (reporter) =>
    compareSources(oldSource, newSource, reporter, { policy: flags.policy }),
  );
  writeOutput(await reports[flags.format](comparisons));
  const fails = comparisons.some(({ changes }) =>
    changes.some(({ severity }) => severity === flags.failOn),
  );
  return fails ? exitStatus.foundProblems : exitStatus.done;
}

function paint(text: string, tone: Tone): string {
  const { stdout } = process;
  const isColoured = tone !== 'plain' && stdout.isTTY && stdout.hasColors();
  return isColoured ? styleText(styles[tone], printable(text)) : printable(text);
}
