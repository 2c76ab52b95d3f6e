import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { watchInputs } from '../../../src/tools/serve/watch-inputs.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { project } from '../sources/project.ts';

it.each(['site/a.md', 'own/new.mdx', 'own/picture.png', 'logo.svg'])('notices %s', async (file) => {
  const config = 'guides: site\nlogo: logo.svg\nproviders: {p: {guides: own}}';
  const root = project({ 'provdoc.yaml': config, 'site/a.md': '', 'own/b.md': '', 'logo.svg': '' });
  const onChange = vi.fn();
  const { inputPaths } = resolveSettings({}, () => undefined, root);
  const watcher = await watchInputs(inputPaths, onChange, () => undefined);
  onTestFinished(() => watcher.close());
  writeFileSync(join(root, file), 'changed');
  await expect.poll(() => onChange, { timeout: 20_000 }).toHaveBeenCalled();
});
