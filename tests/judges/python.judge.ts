import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { z } from 'zod';
import { corpusDir } from '../support/corpus.ts';
import type { Batch, Judge, Target } from './judge.ts';
import { misspell, writeSamples } from './sample-files.ts';
import { installed } from './tools.ts';

const pyright = 'pyright@1.1.414';
const ruff = 'ruff==0.17.8';

const pyrightReport = z.object({
  summary: z.object({ filesAnalyzed: z.number() }),
  generalDiagnostics: z.array(z.object({ file: z.string(), message: z.string() })),
});
const ruffReport = z.array(z.object({ filename: z.string(), message: z.string() }));

type Complaint = { file: string; message: string };

function published(name: string, version: string): Target<string> {
  const source = join(corpusDir, 'pulumi', name, version);
  return { name, source, sdk: `pulumi-${name}==${version}` };
}

const digitalocean = 'pulumi-digitalocean==4.80.1';

export const judge: Judge<string> = {
  name: 'python',
  language: 'python',
  tool: 'pyright, ruff format',
  targets: [
    { ...published('command', '1.2.1'), quick: true },
    published('consul', '3.15.1'),
    published('docker-build', '0.0.22'),
    published('eks', '4.3.0'),
    published('random', '4.18.4'),
    published('databricks', '1.73.0'),
    { name: 'digitalocean', source: `pypi:${digitalocean}`, sdk: digitalocean },
  ],
  spoil: (sample) => misspell(sample, /(?<=^ +)\w+(?==)/m),
  async run(batch) {
    const ids = writeSamples(batch.scratchDir, batch.samples, '.py');
    const complaints = await Promise.all([typeComplaints(batch), layoutComplaints(batch)]);
    const failures = new Map<string, string>();
    for (const { file, message } of complaints.flat()) {
      const id = ids.get(file);
      if (id === undefined) throw new Error(`${file}: ${message}`);
      if (!failures.has(id)) failures.set(id, message);
    }
    return failures;
  },
};

function wheelDir(toolsDir: string, requirement: string): Promise<string> {
  return installed(toolsDir, `pip-${requirement}`, (dir) =>
    execa('python3', ['-m', 'pip', 'install', '--no-compile', '--target', dir, requirement]),
  );
}

async function typeComplaints(batch: Batch<string>): Promise<Complaint[]> {
  const { target, samples, toolsDir, scratchDir } = batch;
  const [sdkDir, checkerDir] = await Promise.all([
    wheelDir(toolsDir, target.sdk),
    installed(toolsDir, pyright, (dir) =>
      execa('npm', ['install', '--ignore-scripts', '--no-audit', '--prefix', dir, pyright]),
    ),
  ]);
  const settings = {
    extraPaths: [sdkDir],
    reportUnusedImport: 'error',
    // A call of something that pyright knows nothing about would pass whatever its arguments.
    reportUnknownMemberType: 'error',
  };
  writeFileSync(join(scratchDir, 'pyrightconfig.json'), JSON.stringify(settings));
  const checker = join(checkerDir, 'node_modules', '.bin', 'pyright');
  const output = await findings(checker, ['--outputjson'], scratchDir);
  const { summary, generalDiagnostics } = pyrightReport.parse(output);
  if (summary.filesAnalyzed !== samples.length) {
    throw new Error(`pyright checked ${summary.filesAnalyzed} of ${samples.length} files.`);
  }
  return generalDiagnostics;
}

async function layoutComplaints({ toolsDir, scratchDir }: Batch<string>): Promise<Complaint[]> {
  const formatter = join(await wheelDir(toolsDir, ruff), 'bin', 'ruff');
  const flags = ['--check', '--isolated', '--no-cache', '--output-format=json'];
  const report = ruffReport.parse(await findings(formatter, ['format', ...flags], scratchDir));
  return report.map(({ filename, message }) => ({ file: filename, message }));
}

/** Both tools exit with 1 when they have found something, and with more when they could not run. */
async function findings(tool: string, args: string[], cwd: string): Promise<unknown> {
  const { exitCode, stdout, stderr } = await execa(tool, args, { cwd, reject: false });
  if (exitCode !== 0 && exitCode !== 1) throw new Error(`${tool} failed: ${stderr}`);
  return JSON.parse(stdout);
}
