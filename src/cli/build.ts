import type { Shard } from '../build/plan/shards.ts';
import type { Flags } from '../input/config/settings.ts';
import { countOf } from '../model/text.ts';
import { runWithSettings, whereTheSiteIs } from './run.ts';
import { TerminalReporter } from './terminal-reporter.ts';
import { exitStatus, printResult } from './terminal.ts';

export interface BuildFlags extends Flags {
  strict?: boolean;
  shard?: Shard;
  verbose?: boolean;
}

export async function build(flags: BuildFlags): Promise<number> {
  const reporter = new TerminalReporter(flags);
  const accept = () => !flags.strict || reporter.warningCount === 0;
  const { outDir, summary, result } = await runWithSettings(flags, reporter, async (settings) => {
    const { buildSite } = await import('../build/site.ts');
    return buildSite(settings, reporter, { accept, shard: flags.shard });
  });
  if (!result.isAccepted) {
    const warnings = countOf(reporter.warningCount, 'warning');
    printResult(`Found ${warnings}, which --strict does not allow. ${outDir} was left as it was.`);
    return exitStatus.foundProblems;
  }
  printResult(
    `Built ${summary}.`,
    flags.shard
      ? `Shard ${flags.shard.index} of ${flags.shard.count} is in ${outDir}. Join them all with provdoc merge.`
      : whereTheSiteIs(outDir),
  );
  return exitStatus.done;
}
