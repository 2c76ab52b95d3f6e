import { countOf } from '../model/text.ts';
import { checkSite } from '../tools/check/index.ts';
import { siteFolder } from './site-folder.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { exitStatus, formatProblem, printResult, writeOutput } from './terminal.ts';

const printedProblems = 100;

export async function check(dir: string | undefined, flags: { verbose?: boolean }) {
  const reporter = new TerminalReporter(flags);
  const result = await checkSite(siteFolder(dir), reporter).finally(() => reporter.finish());
  const { pages, links, problems } = result;

  const shown = flags.verbose ? problems : problems.slice(0, printedProblems);
  for (const problem of shown) writeOutput(formatProblem('error', problem));
  const hidden = problems.length - shown.length;
  if (hidden > 0)
    printResult(`${countOf(hidden, 'more problem')} not shown. --verbose prints all.`);

  const verdict = problems.length > 0 ? countOf(problems.length, 'problem') : 'no problems';
  printResult(`Checked ${countOf(links, 'link')} on ${countOf(pages, 'page')}: ${verdict}.`);
  return problems.length > 0 ? exitStatus.foundProblems : exitStatus.done;
}
