import { countOf } from '../model/text.ts';
import { checkSite } from '../tools/check/index.ts';
import { siteFolder } from './site-folder.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { exitStatus, formatProblem, printFirst, printResult, writeOutput } from './terminal.ts';

export async function check(dir: string | undefined, flags: { verbose?: boolean }) {
  const reporter = new TerminalReporter(flags);
  const result = await checkSite(siteFolder(dir), reporter).finally(() => reporter.finish());
  const { pages, links, problems } = result;

  printFirst(problems, 'problem', flags, (problem) => writeOutput(formatProblem('error', problem)));

  const verdict = problems.length > 0 ? countOf(problems.length, 'problem') : 'no problems';
  printResult(`Checked ${countOf(links, 'link')} on ${countOf(pages, 'page')}: ${verdict}.`);
  return problems.length > 0 ? exitStatus.foundProblems : exitStatus.done;
}
