// The commands that render no site.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { condaPrefix, installed, toolsDir } from '../judges/tools.ts';
import { corpusDir } from '../support/corpus.ts';
import { type Bench, commandAt } from './bench.ts';
import { measure } from './measure.ts';

export async function startSpeed(bench: Bench): Promise<void> {
  const [help, bare] = await bench.inTurn(
    () => bench.provdoc(bench.dir, '--help'),
    () => measure(['-e', '0'], bench.dir),
  );
  bench.compare('--help', help, 'node -e 0', bare);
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
  bench.compare('diff of databricks', diff, `commit ${commit}`, diffThen);
  bench.compare('diff of databricks', diff, 'a cold build', build);
  bench.compare("Cold build of databricks' schema", build, `commit ${commit}`, buildThen);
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
  bench.compare('Markdown of vault', ours, 'terraform-plugin-docs', theirs);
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
  bench.compare('Markdown of the chart', ours, 'helm-docs', theirs);
}
