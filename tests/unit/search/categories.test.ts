import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { openSearch } from '../../../src/build/look-up/search.ts';
import type { Reporter } from '../../../src/model/reporter.ts';
import { Workspace } from '../../support/provdoc.ts';

test("a task finds a page by its category's words", async () => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const { dir } = workspace;
  const block = { attributes: { size: { type: 'number', optional: true } } };
  const schema = {
    format_version: '1.0',
    provider_schemas: {
      'acme/demo': { resource_schemas: { demo_box: { block }, demo_pen: { block } } },
    },
  };
  writeFileSync(join(dir, 'schema.json'), JSON.stringify(schema));
  mkdirSync(join(dir, 'docs/resources'), { recursive: true });
  for (const [name, category] of Object.entries({ box: 'Storage', pen: 'Writing' })) {
    const page = `---\nsubcategory: ${category}\n---\n# demo_${name}\n\nA durable ${name}.\n`;
    writeFileSync(join(dir, `docs/resources/${name}.md`), page);
  }
  const reporter: Reporter = { progress: () => undefined, warn: () => undefined };
  const search = await openSearch(
    await openLibrary({ sources: ['schema.json'], docs: '.' }, reporter, dir),
  );

  const first = async (task: string) => (await search(task))[0]?.name;
  expect(await first('set up durable storage')).toBe('demo_box');
  expect(await first('set up durable writing')).toBe('demo_pen');
});
