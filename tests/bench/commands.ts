// The commands that render no site.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { condaPrefix, installed, toolsDir } from '../judges/tools.ts';
import { corpusDir } from '../support/corpus.ts';
import type { Bench } from './bench.ts';
import { measure, ratio, show } from './measure.ts';

export async function startSpeed(bench: Bench): Promise<void> {
  const [help, bare] = await bench.inTurn(
    () => bench.provdoc(bench.dir, '--help'),
    () => measure(['-e', '0'], bench.dir),
  );
  const [ours, node] = [help, bare].map(({ seconds }) => `${Math.round(seconds * 1000)} ms`);
  console.log(`--help ${ours}, node -e 0 ${node}: ${ratio(help.seconds, bare.seconds)}`);
}

/** The command of an earlier commit of this repository. */
async function commandAt(commit: string): Promise<string> {
  const dir = await installed(toolsDir, `provdoc-${commit}`, async (cwd) => {
    const root = join(import.meta.dirname, '../..');
    await execa({ cwd: root })`git archive ${commit}`.pipe({ cwd })`tar -x`;
    await execa({ cwd })`npm ci --omit=dev`;
  });
  return join(dir, 'scripts/provdoc.js');
}

export async function diffSpeed(bench: Bench, commit: string): Promise<void> {
  const earlier = await commandAt(commit);
  const [before, after] = ['1.60.0', '1.73.0'].map((version) =>
    join(corpusDir, 'pulumi/databricks', version),
  );
  const [diff, diffThen, build, buildThen] = await bench.inTurn(
    () => bench.provdoc(bench.fresh('diff'), 'diff', before, after),
    () => measure([earlier, 'diff', before, after], bench.fresh('diff')),
    () => bench.provdoc(bench.fresh('diff'), 'build', after),
    () => measure([earlier, 'build', after], bench.fresh('diff')),
  );
  console.log(`databricks diff ${show(diff)}: ${ratio(diff.seconds, build.seconds)} a cold build`);
  console.log(`  diff at ${commit} ${show(diffThen)}: ${ratio(diff.seconds, diffThen.seconds)}`);
  console.log(
    `  cold build ${show(build)}, at ${commit} ${show(buildThen)}: ${ratio(build.seconds, buildThen.seconds)}`,
  );
}

function asMarkdown(bench: Bench, source: string) {
  const args = ['generate', source, '--format', 'markdown', '--out', 'docs'];
  return bench.provdoc(bench.fresh('generate'), ...args);
}

export async function generateSpeed(bench: Bench): Promise<void> {
  const tool = 'github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs@v0.25.0';
  const bin = await installed(
    toolsDir,
    'tfplugindocs',
    (GOBIN) => execa({ env: { GOBIN } })`go install ${tool}`,
  );
  const schema = join(corpusDir, 'terraform/vault/5.9.0/schema.json');
  const [ours, theirs] = await bench.inTurn(
    () => asMarkdown(bench, schema),
    async () => {
      const cwd = bench.fresh('terraform-provider-vault');
      const args = ['generate', '--provider-name', 'vault', '--providers-schema', schema];
      const result = await measure(args, cwd, join(bin, 'tfplugindocs'));
      if (readdirSync(join(cwd, 'docs/resources')).length === 0)
        throw new Error('terraform-plugin-docs wrote no page.');
      return result;
    },
  );
  const share = ratio(ours.seconds, theirs.seconds);
  console.log(`vault as Markdown ${show(ours)}, terraform-plugin-docs ${show(theirs)}: ${share}`);
}

/** Neither tool fetches a chart's dependencies. */
export async function chartSpeed(bench: Bench, chart: string): Promise<void> {
  const prefix = await condaPrefix(toolsDir, ['helm-docs=1.14.2', 'kubernetes-helm=4.2.0']);
  const [ours, theirs] = await bench.inTurn(
    () => asMarkdown(bench, chart),
    async () => {
      // It writes into the chart's folder.
      const cwd = bench.fresh('chart');
      cpSync(chart, cwd, { recursive: true });
      const result = await measure(['--output-file', 'out.md'], cwd, join(prefix, 'bin/helm-docs'));
      if (!existsSync(join(cwd, 'out.md'))) throw new Error('helm-docs wrote no page.');
      return result;
    },
  );
  const share = ratio(ours.seconds, theirs.seconds);
  console.log(`the chart as Markdown ${show(ours)}, helm-docs ${show(theirs)}: ${share}`);
}
