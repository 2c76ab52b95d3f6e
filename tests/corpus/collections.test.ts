import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/build/plan/catalog.ts';
import { resolveSettings } from '../../src/input/config/settings.ts';
import { corpusDir } from '../support/corpus.ts';
import { project } from '../unit/sources/project.ts';

it.each([
  ['crd', []],
  ['terraform', ['null/with-aws-4.13.0', 'null/with-aws-tf0.12']],
])('gives a release for each version folder of the %s collection', async (format, guests) => {
  const root = project({});
  const folders = readdirSync(join(corpusDir, format))
    .filter((name) => name !== 'cert-manager-helm')
    .flatMap((name) => {
      cpSync(join(corpusDir, format, name), join(root, name), {
        recursive: true,
        dereference: true,
      });
      return readdirSync(join(root, name)).map((version) => `${name}/${version}`);
    });
  const ignore = () => undefined;
  const settings = resolveSettings({ sources: ['.'] }, ignore, root);
  const { providers } = await loadCatalog(settings, { progress: ignore, warn: ignore });
  const names = providers.flatMap(({ name, releases }) =>
    releases.map(({ version }) => `${name}/${version}`),
  );
  expect(names.sort()).toEqual([...folders, ...guests].sort());
});
