import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { Warn } from '../../src/model/problem.ts';
import type { Release } from '../../src/model/release.ts';
import { isCandidateFile, readReleases } from '../../src/input/readers/index.ts';
import { withSourceContext } from '../../src/input/sources/context.ts';
import { openSource } from '../../src/input/sources/index.ts';
import { compareWithSchema } from '../support/agreement.ts';
import { corpusDir } from '../support/corpus.ts';
import { Workspace } from '../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const warn: Warn = ({ message }) => expect.fail(message);

function read(source: string): Promise<Release> {
  const options = { workDir: workspace.dir, onDownload: () => undefined, isCandidateFile, warn };
  return withSourceContext(options, async (context) => {
    const opened = await openSource({ source, relativeTo: workspace.dir }, context);
    const [release] = opened.flatMap(({ files }) => readReleases(files, warn));
    return release ?? expect.fail(`${source} gave no release.`);
  });
}

test.each([
  [
    'consul',
    '3.15.1',
    { resources: 34, functions: 24, types: 98, properties: 1480, required: 479 },
  ],
  ['command', '1.2.1', { resources: 5, functions: 1, types: 4, properties: 107, required: 24 }],
])('@pulumi/%s@%s agrees with its schema', { timeout: 120_000 }, async (name, version, counts) => {
  const sdk = await read(`npm:@pulumi/${name}@${version}`);
  const schema = await read(path.join(corpusDir, 'pulumi', name, version, 'schema.json'));
  expect(sdk).toMatchObject({ format: 'pulumi-node', version });
  expect(compareWithSchema(sdk, schema)).toEqual({ counts, disagreements: [] });
});
