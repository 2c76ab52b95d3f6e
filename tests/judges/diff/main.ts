import { Command, InvalidArgumentError, Option } from 'commander';
import { toolsDir } from '../tools.ts';
import type { DiffJudge } from './judge.ts';
import { kubernetesJudge } from './kubernetes/index.ts';
import { pulumiJudge } from './pulumi/index.ts';

const judges: Record<string, DiffJudge> = { kubernetes: kubernetesJudge, pulumi: pulumiJudge };

const fullPairs = 2000;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It is not a whole number.');
  return Number(text);
}

const options = new Command('npm run verify:diff --')
  .description('Have real tools judge the diff rules, over generated pairs of schemas.')
  .addOption(new Option('--judge <names...>', 'only these judges').choices(Object.keys(judges)))
  .option('--pairs <count>', `how many pairs each judge gets (default: ${fullPairs})`, wholeNumber)
  .option('--seed <number>', 'another seed gives other pairs', wholeNumber, 1)
  .option('--quick', 'the share that CI runs')
  .option('--false-alarms', 'print each false alarm too')
  .parse()
  .opts<{ judge?: string[]; pairs?: number; seed: number; quick?: true; falseAlarms?: true }>();

for (const [name, judge] of Object.entries(judges)) {
  if (options.judge && !options.judge.includes(name)) continue;
  const { pairs, breaks, missed, falseAlarms } = await judge.run({
    pairs: options.pairs ?? (options.quick ? judge.quickPairs : fullPairs),
    seed: options.seed,
    toolsDir,
  });
  for (const account of missed) console.log(`Missed: ${account}\n`);
  if (options.falseAlarms) for (const account of falseAlarms) console.log(`Alarm: ${account}\n`);
  const rate = ((100 * falseAlarms.length) / Math.max(pairs - breaks, 1)).toFixed(1);
  console.log(
    `${name} (${judge.tool}), seed ${options.seed}: ${pairs} pairs, ${breaks} breaks, ` +
      `${missed.length} missed; ${falseAlarms.length} false alarms (${rate}% of the other pairs)`,
  );
  if (breaks === 0) console.log('The tool never refused anything, so it has judged nothing.');
  if (breaks === 0 || missed.length > 0) process.exitCode = 1;
}
