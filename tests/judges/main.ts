import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import type { Judge } from './judge.ts';
import { verify } from './verify.ts';

const quickSymbols = 16;

const options = new Command('npm run verify:examples --')
  .description('Run real compilers and servers over generated examples.')
  .option('--judge <names...>', 'only these judges')
  .option('--provider <names...>', 'only these providers')
  .option('--quick', `the share that CI runs: up to ${quickSymbols} symbols of a few providers`)
  .parse()
  .opts<{ judge?: string[]; provider?: string[]; quick?: boolean }>();

const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.judge.ts'))
  .filter((file) => options.judge?.includes(file.replace('.judge.ts', '')) ?? true);

const totals = { passed: 0, failed: 0 };
for (const file of files) {
  const { judge } = (await import(`./${file}`)) as { judge: Judge };
  for (const target of judge.targets) {
    if (options.provider ? !options.provider.includes(target.name) : options.quick && !target.quick)
      continue;
    const { counts, complaints, faults } = await verify(
      judge,
      target,
      options.quick ? quickSymbols : Infinity,
    );
    const results = Object.entries(counts).map(
      ([size, { passed, failed }]) => `${size} ${passed} passed, ${failed} failed`,
    );
    console.log(`${judge.name} (${judge.tool}), ${target.name}: ${results.join('; ')}`);
    for (const line of [...complaints, ...faults])
      console.log(`  ${line.replaceAll('\n', '\n    ')}`);
    totals[faults.length > 0 ? 'failed' : 'passed']++;
  }
}

if (totals.passed + totals.failed === 0) throw new Error('No judge has such a provider.');
console.log(`Runs: ${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
