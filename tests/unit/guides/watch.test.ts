import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { InputWatcher } from '../../../src/tools/serve/watch-inputs.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { project } from '../sources/project.ts';

async function watching(root: string, sources?: string[]) {
  const onChange = vi.fn();
  const { inputPaths, outDir } = resolveSettings({ sources }, () => undefined, root);
  const watcher = new InputWatcher(onChange, () => undefined);
  await watcher.watch(inputPaths, outDir);
  onTestFinished(() => watcher.close());
  return onChange;
}

it.each(['site/a.md', 'own/new.mdx', 'own/picture.png', 'logo.svg'])('notices %s', async (file) => {
  const config = 'guides: site\nlogo: logo.svg\nproviders: {p: {guides: own}}';
  const root = project({ 'provdoc.yaml': config, 'site/a.md': '', 'own/b.md': '', 'logo.svg': '' });
  const onChange = await watching(root);
  writeFileSync(join(root, file), 'changed');
  await expect.poll(() => onChange, { timeout: 20_000 }).toHaveBeenCalled();
});

it("notices a checkout's pages, and not the site that is built in it", async () => {
  const root = project({ 'website/docs/r/a.html.markdown': '', 'dist/a.md': '' });
  const onChange = await watching(root, ['.']);
  const page = join(root, 'website/docs/r/a.html.markdown');
  writeFileSync(join(root, 'dist/a.md'), 'changed');
  writeFileSync(page, 'changed');
  await expect.poll(() => onChange, { timeout: 20_000 }).toHaveBeenCalled();
  expect(new Set(onChange.mock.calls.map(([, path]) => path as string))).toEqual(new Set([page]));
});
