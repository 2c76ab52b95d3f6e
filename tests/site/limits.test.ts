import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { chain, fan, justBelowLimit, nestings } from '../support/extremes.ts';
import { Workspace } from '../support/provdoc.ts';
import { type ProviderFiles, providerFiles } from '../support/providers.ts';

const workspace = new Workspace();
afterAll(() => {
  workspace.remove();
  vi.unstubAllEnvs();
});

function writeProvider(name: string, ...releases: ProviderFiles[]): void {
  for (const [at, files] of releases.entries()) {
    for (const [file, text] of Object.entries(files)) {
      workspace.write(`in/${name}/${at + 1}.0.0/${file}`, text);
    }
  }
}

test('what stays just below the limits builds, with 512 MB for each process', async () => {
  for (const [at, input] of Object.values(nestings).entries()) {
    writeProvider(`deep${at}`, input(justBelowLimit));
  }
  writeProvider('fan', fan('string'), fan('integer'));
  writeProvider('chain', chain('string'), chain('integer'));
  const long = (unit: string) => ({ description: unit.repeat(50_000), name: 'N'.repeat(5000) });
  writeProvider('long', ...['a ', '*b '].map((unit) => providerFiles('pulumi-schema', long(unit))));

  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=512');
  const site = await workspace.build('in');
  expect(await workspace.run('check', site)).toMatchObject({ status: 0 });
  expect(statSync(join(site, 'fan/latest/resources/Root/index.html')).size).toBeLessThan(1e6);
});
