import { compareSources, type Compared, type CompareOptions } from '../build/compare-sources.ts';
import { diffReport } from '../document/report/index.ts';
import { annotationsOf } from '../writers/annotations.ts';
import { publicComparison } from '../writers/json/changes.ts';
import { terminalText } from '../writers/terminal/index.ts';
import { quietly } from './terminal-reporter.ts';
import { exitStatus, jsonText, screen, writeOutput } from './terminal.ts';
import { pathInWorkspace } from './workspace.ts';

interface DiffFlags extends CompareOptions {
  format: keyof typeof reports;
  failOn?: 'breaking';
  verbose?: boolean;
}

const reportOf = ({ comparisons, unread, notes }: Compared) =>
  diffReport(comparisons, unread, notes);

const reports = {
  text: (compared: Compared) => terminalText(reportOf(compared), screen()),
  // Its libraries take time to load.
  markdown: async (compared: Compared) =>
    (await import('../writers/markdown/comment.ts')).commentOf(reportOf(compared)),
  json: ({ comparisons, unread, notes }: Compared) =>
    jsonText(publicComparison(comparisons, unread, notes)),
  github: (compared: Compared) => annotationsOf(reportOf(compared), pathInWorkspace),
};

export async function diff(oldSource: string, newSource: string, flags: DiffFlags) {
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
