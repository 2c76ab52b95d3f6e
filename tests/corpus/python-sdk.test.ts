import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Problem } from '../../src/model/problem.ts';
import { leavesOf } from '../../src/model/lookup.ts';
import { isCandidateFile, readReleases } from '../../src/input/readers/index.ts';
import { withSourceContext } from '../../src/input/sources/context.ts';
import { openSource } from '../../src/input/sources/index.ts';
import { compareWithSchema } from '../support/agreement.ts';
import { corpusDir } from '../support/corpus.ts';

async function read(source: string) {
  const workDir = await mkdtemp(path.join(tmpdir(), 'provdoc-python-'));
  onTestFinished(() => rm(workDir, { recursive: true }));
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const options = { workDir, isCandidateFile, warn, onDownload: () => undefined };
  const [release] = await withSourceContext(options, async (context) => {
    const opened = await openSource({ source, relativeTo: corpusDir }, context);
    return opened.flatMap(({ files }) => readReleases(files, warn));
  });
  if (!release) throw new Error(`${source} gave no release.`);
  return { release, warnings };
}

test('a resource file is read alone', async () => {
  const { release, warnings } = await read('sdk-excerpts/pulumiverse_cpln/secret.py');
  const inputs = release.symbols.flatMap((symbol) => symbol.inputs);
  const secrets = inputs.filter(({ secret }) => secret).map(({ name }) => name);

  expect(release.symbols.map(({ token }) => token)).toEqual(['cpln:index/secret:Secret']);
  expect(inputs).toHaveLength(15);
  expect(secrets).toEqual(['azureSdk', 'docker', 'gcp']);
  expect(warnings).toHaveLength(1);
});

test('a file of output types is read alone', async () => {
  const module = 'kubernetes/v20240601preview';
  const { release, warnings } = await read(`sdk-excerpts/pulumi_azure_native/${module}/outputs.py`);
  const properties = release.types.flatMap((type) =>
    type.kind === 'object' ? type.properties : [],
  );
  const links = properties
    .flatMap(({ type }) => leavesOf(type))
    .filter((it) => it.kind === 'named');

  expect(release.name).toBe('azure-native');
  expect(release.types.map((type) => type.module)).toEqual(Array(11).fill(module));
  expect(links.map(({ token }) => token)).toEqual(
    [
      'AgentErrorResponse',
      'SystemComponentResponse',
      'SecurityProfileResponseWorkloadIdentity',
    ].map((name) => `azure-native:${module}:${name}`),
  );
  expect(properties.find(({ name }) => name === 'agentAutoUpgrade')?.default).toBe('Enabled');
  expect(warnings).toEqual([]);
});

test.each([
  ['consul', '3.15.1', { resources: 34, functions: 24, types: 98, properties: 1480 }],
  ['eks', '4.3.0', { resources: 9, functions: 0, types: 25, properties: 393 }],
])('the wheel of %s %s agrees with its schema', async (name, version, counts) => {
  const sdk = await read(`pypi:pulumi-${name}==${version}`);
  const schema = await read(`pulumi/${name}/${version}/schema.json`);

  expect(compareWithSchema(sdk.release, schema.release)).toMatchObject({
    counts,
    disagreements: [],
  });
  expect(sdk.release.version).toBe(version);
  expect(sdk.warnings).toEqual([]);
});
