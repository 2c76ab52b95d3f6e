import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { meaningsOf } from '../../../src/query/resolve.ts';
import { sampleDir, Workspace } from '../../support/provdoc.ts';
import { pulumiRelease } from '../../support/releases.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const release = pulumiRelease({
  resources: { 'demo:s3:Bucket': {}, 'demo:s3/v1:Bucket': {}, 'demo:gcs:Bucket': {} },
  functions: { 'demo:index:getNodes': {} },
});

test.each([
  ['demo:s3/v1:Bucket', ['demo:s3/v1:Bucket']],
  ['Bucket', ['demo:gcs:Bucket', 'demo:s3:Bucket']],
  ['s3.Bucket', ['demo:s3:Bucket']],
  ['demo.gcs.Bucket', ['demo:gcs:Bucket']],
  ['v1/Bucket', ['demo:s3/v1:Bucket']],
  ['get_nodes', ['demo:index:getNodes']],
  ['Buck', []],
])('%s names %j', (name, tokens) => {
  expect(
    meaningsOf([{ provider: 'demo', release }], name).map(({ meaning }) => meaning.owner.token),
  ).toEqual(tokens);
});

test('prints the example of the latest release, and nothing else', async () => {
  const result = await workspace.run('example', sampleDir, 'Certificate', '--language', 'python');
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(result.stdout).toContain('lockbox.Certificate(');
}, 60_000);

test.each([
  ['Valt', 'go', 'The nearest are: lockbox:index/vault:Vault'],
  ['Vault', 'hcl', 'Choose one of: typescript, python'],
])(
  '%s in %s is bad usage',
  async (name, language, hint) => {
    const result = await workspace.run(
      'example',
      path.join(sampleDir, '1.2.0'),
      name,
      '-l',
      language,
    );
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(hint) });
  },
  60_000,
);
