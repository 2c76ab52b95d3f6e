import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { diff } from '../../../src/index.ts';
import { buildRepository } from './gitops.ts';
import { judgeManifests } from './kubernetes.ts';
import { reportRepository } from './repository.ts';
import { judgeRoot } from './root.ts';
import { judgeModules } from './terraform.ts';
import type { Upgrade, Verdicts } from './upgrade.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
const ownUpgrades = [
  ...['old', 'new', 'samples'].map((name) => join(fixtures, 'operator', name)),
  ...['helm=2.17.0', 'helm=3.1.2', join(fixtures, 'helm')],
];
const ownRepositories = [
  ...['old', 'new', 'gitops'].map((name) => join(fixtures, 'operator', name)),
  ...['helm=2.17.0', 'helm=3.1.2', join(fixtures, 'root')],
];

const command = new Command('npm run verify:uses --')
  .description('Have kube-apiserver and tofu judge what `provdoc diff --used-in` names.')
  .argument(
    '[upgrades...]',
    'OLD NEW SAMPLES, once or more. OLD and NEW are folders of CRDs, or Terraform providers such as helm=2.17.0',
  )
  .option('--whole', 'SAMPLES is a GitOps repository, or a Terraform root with its modules')
  .option('--quick', "the project's own samples and repositories")
  .parse();
const { quick, whole } = command.opts<{ quick?: true; whole?: true }>();
if (command.args.length % 3 > 0 || (!quick && command.args.length === 0))
  command.help({ error: true });

const [providers, operators] = upgradesIn([
  ...(quick ? ownUpgrades : []),
  ...(whole ? [] : command.args),
]);
const [roots, repositories] = upgradesIn([
  ...(quick ? ownRepositories : []),
  ...(whole ? command.args : []),
]);

const scratchDir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
try {
  const builds = [];
  for (const upgrade of repositories)
    builds.push({ ...upgrade, ...(await buildRepository(upgrade.samples, scratchDir)) });
  const applied = [...builds, ...operators];
  const verdicts = applied.length > 0 ? await judgeManifests(applied, scratchDir) : [];
  let refused = 0;
  for (const [at, { trace }] of builds.entries())
    refused += await reportRepository(repositories[at], trace(verdicts[at]));
  for (const [at, upgrade] of operators.entries())
    refused += await report(upgrade, verdicts[builds.length + at]);
  for (const upgrade of roots)
    refused += await reportRepository(upgrade, await judgeRoot(upgrade, scratchDir));
  for (const upgrade of providers)
    refused += await report(upgrade, await judgeModules(upgrade, scratchDir));
  if (refused === 0) {
    console.log('The tools never refused anything, so they have judged nothing.');
    process.exitCode = 1;
  }
} finally {
  rmSync(scratchDir, { recursive: true, force: true });
}

/** Those of Terraform providers, and those of operators. */
function upgradesIn(words: string[]): [Upgrade[], Upgrade[]] {
  const upgrades = Array.from({ length: words.length / 3 }, (_, at): Upgrade => {
    const [before, after, samples] = words.slice(3 * at);
    return { before, after, samples: resolve(samples) };
  });
  const isProvider = ({ before }: Upgrade) => /^\w+=[\d.]+$/.test(before);
  return [upgrades.filter(isProvider), upgrades.filter((it) => !isProvider(it))];
}

/** Prints the misses and the false alarms, and gives the number of refused files. */
async function report(upgrade: Upgrade, { sources, accepted }: Verdicts): Promise<number> {
  const usedIn = accepted.flatMap(({ files }) => files);
  const { changes, unread = [] } = await diff(...sources, { usedIn });
  const named = changes
    .filter(({ severity }) => severity === 'breaking')
    .flatMap(({ uses = [], path, reason }) => uses.map((use) => ({ ...use, path, reason })));

  const refusals = accepted.flatMap((sample) => sample.refusals);
  const inSchema = new Map(refusals.filter((it) => !it.isBeyondSchema).map((it) => [it.file, it]));
  const beyond = new Map(
    refusals.filter((it) => !inSchema.has(it.file)).map((it) => [it.file, it]),
  );
  const missed = [...inSchema.values()].filter(({ file }) => !named.some((it) => it.file === file));
  const alarms = accepted
    .filter((sample) => sample.refusals.length === 0)
    .map(({ files }) => named.filter(({ file }) => files.includes(file)))
    .flatMap((uses) => uses.find(({ may }) => !may) ?? uses.slice(0, 1));

  for (const { file, reason } of missed) console.log(`Missed: ${file}: ${reason}`);
  for (const { file, reason } of beyond.values())
    console.log(`Beyond the schema: ${file}: ${reason}`);
  for (const { file, place, message } of unread)
    console.log(`Unread: ${file}: ${place}: ${message}`);
  for (const { file, line, may, path, reason } of alarms)
    console.log(`Alarm${may ? ' (may)' : ''}: ${file}:${line}: ${path}: ${reason}`);
  console.log(
    `${upgrade.before} to ${upgrade.after}: ${accepted.length} samples accepted before; ` +
      `${inSchema.size} files refused after, ${missed.length} missed, and ${beyond.size} more beyond the schema; ` +
      `${alarms.length} false alarms, of which ${alarms.filter(({ may }) => may).length} say "may"\n`,
  );
  if (missed.length > 0 || accepted.length === 0) process.exitCode = 1;
  return inSchema.size;
}
