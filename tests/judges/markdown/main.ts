import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import pLimit from 'p-limit';
import { type PlatformName, platforms } from './platforms.ts';
import { Site } from './site.ts';
import { corpusProviders, verify } from './verify.ts';

const names = Object.keys(platforms) as PlatformName[];
const providers = ['hostile', ...Object.keys(corpusProviders)];

const options = new Command('npm run verify:markdown --')
  .description('Have real site generators build the pages of provdoc generate.')
  .addOption(new Option('--platform <names...>', 'only these platforms').choices(names))
  .addOption(new Option('--provider <names...>', 'only these providers').choices(providers))
  .option('--keep <dir>', 'copy each site, with what was built, to DIR/PLATFORM-PROVIDER')
  .addOption(
    new Option('--quick', 'the share that CI runs: the hostile providers').conflicts('provider'),
  )
  .parse()
  .opts<{ platform?: PlatformName[]; provider?: string[]; keep?: string; quick?: boolean }>();

const totals = { passed: 0, failed: 0 };
// Installing is mostly waiting, so it runs ahead of the builds. Two platforms share one Node.
const inTurn = pLimit(1);
const installations = (options.platform ?? names).map(
  (name) => [name, inTurn(platforms[name].install)] as const,
);
for (const [name, installing] of installations) {
  const installation = await installing;
  for (const provider of options.provider ?? (options.quick ? ['hostile'] : providers)) {
    const site = new Site(name, installation);
    const keep = () => {
      if (!options.keep) return;
      const copy = join(options.keep, `${name}-${provider}`);
      rmSync(copy, { recursive: true, force: true });
      cpSync(site.dir, copy, { recursive: true });
    };
    const { figures, faults } = await verify(site, provider, keep).finally(() => site.remove());
    console.log(`${platforms[name].tool}, ${provider}: ${figures}; ${faults.length} faults`);
    for (const fault of faults.slice(0, 40)) console.log(`  ${fault.replaceAll('\n', '\n    ')}`);
    totals[faults.length > 0 ? 'failed' : 'passed']++;
  }
}

console.log(`Runs: ${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
