import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/build/cache/work-files.ts';
import { filesBelow } from '../../src/build/folders.ts';
import { definitions, edited, editsOf, pulumiSchema } from '../support/edited-providers.ts';
import { propertyRuns } from '../support/property.ts';
import { Workspace } from '../support/provdoc.ts';

const edits = [...new Set([...editsOf(pulumiSchema), ...editsOf(definitions)])];

function writeRelease(workspace: Workspace, version: string, made: Set<string>): void {
  workspace.write(`schemas/demo/${version}/schema.json`, {
    ...edited(pulumiSchema, made),
    version,
  });
  const documents = edited(definitions, made).map((it) => JSON.stringify(it));
  workspace.write(`schemas/boxes/${version}/crds.yaml`, documents.join('\n---\n'));
}

async function build(workspace: Workspace) {
  const { status, stderr } = await workspace.run('build', 'schemas', '--out', 'site');
  expect(status, stderr).toBe(0);
  const site = path.join(workspace.dir, 'site');
  const files = filesBelow(site).map((it) => [it, digestOf(readFileSync(path.join(site, it)))]);
  return { files, warnings: stderr.split('\n').filter((line) => line.includes('warning')) };
}

test('after any edits, a cached build gives the bytes and warnings of a cold one', async () => {
  const someEdits = (maxLength: number) => fc.subarray(edits, { minLength: 1, maxLength });
  // Few at first, as one edit that has a page made again hides what another would leave stale.
  const property = fc.asyncProperty(someEdits(2), someEdits(8), async (inPlace, inNext) => {
    const [cached, cold] = [new Workspace(), new Workspace()];
    try {
      const made = new Set<string>();
      writeRelease(cached, '1.0.0', made);
      await build(cached);
      const steps = { '1.0.0': new Set(['nested description', ...inPlace]), '1.1.0': inNext };
      for (const [version, toggled] of Object.entries(steps)) {
        for (const edit of toggled) if (!made.delete(edit)) made.add(edit);
        for (const workspace of [cached, cold]) writeRelease(workspace, version, made);
        rmSync(path.join(cold.dir, '.provdoc'), { recursive: true, force: true });
        expect(await build(cached)).toEqual(await build(cold));
      }
    } finally {
      for (const workspace of [cached, cold]) workspace.remove();
    }
  });
  await fc.assert(property, { ...propertyRuns(1), endOnFailure: true });
});
