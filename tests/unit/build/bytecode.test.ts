import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { filesBelow } from '../../../src/build/folders.ts';
import { project } from '../sources/project.ts';

const loader = import.meta.resolve('../../../src/build/compile/load.js');
const bundleOf = (word: string) => `(function (module) { module.exports = '${word}'; })`;

function installed(files: Record<string, string> = {}) {
  const dir = project({ 'code.js': bundleOf('one'), ...files });
  const [bundle, caches] = [join(dir, 'code.js'), join(dir, 'caches')];
  const script = `console.log((await import(process.argv[1])).loadBundle(process.argv[2], 'test'))`;
  const args = ['--input-type=module', '--eval', script, loader, bundle];
  const run = async () =>
    (await execa(process.execPath, args, { env: { XDG_CACHE_HOME: caches } })).stdout;
  return { bundle, caches, run };
}

test('kept bytecode is used only while it is whole and of the same bundle', async () => {
  const { bundle, caches, run } = installed();
  expect(await run()).toBe('one');
  const kept = join(caches, filesBelow(caches).join());
  expect(statSync(kept).size).toBeGreaterThan(0);

  // V8 itself would take both of these.
  writeFileSync(kept, readFileSync(kept, 'latin1').replace('one', 'bad'), 'latin1');
  expect(await run()).toBe('one');
  writeFileSync(bundle, bundleOf('two'));
  expect(await run()).toBe('two');
});

test('the bytecode of earlier installs does not pile up', async () => {
  const earlier = Array.from({ length: 30 }, (_, at) => `caches/provdoc/bytecode/${at}.bytecode`);
  const { caches, run } = installed(Object.fromEntries(earlier.map((file) => [file, ''])));
  await run();
  expect(filesBelow(caches)).toHaveLength(24);
  expect(filesBelow(caches).join()).toContain('code.js.test-');
});
