import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'js-yaml';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { corpusDir } from '../support/corpus.ts';
import { Workspace } from '../support/provdoc.ts';
import { type RawSchema, walkSchema } from '../support/pulumi-walk.ts';
import { indexSite } from '../support/site-index.ts';

const collection = path.join(corpusDir, 'pulumi');
const schemaFiles = readdirSync(collection, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.(json|yaml)$/.test(file),
);
const workspace = new Workspace();
afterAll(() => {
  workspace.remove();
});

async function expectCleanCheck(site: string): Promise<void> {
  const { status, stdout } = await workspace.run('check', site);
  expect(stdout).toMatch(/^Checked .*: no problems/);
  expect(status).toBe(0);
}

describe('the site of every Pulumi release', () => {
  let site: string;
  beforeAll(async () => {
    site = await workspace.build(collection);
  });

  it('has no broken link, missing anchor or duplicate id', () => expectCleanCheck(site));

  it.each(schemaFiles)('documents all of %s, on pages below 1 MB', (file) => {
    const text = readFileSync(path.join(collection, file), 'utf8');
    const schema = (file.endsWith('.json') ? JSON.parse(text) : load(text)) as RawSchema;
    const pages = indexSite(path.join(site, schema.name, path.basename(path.dirname(file))));
    const { sought, missing } = walkSchema(schema, pages);
    expect(missing).toEqual([]);
    expect(sought).toBeGreaterThan(pages.length);
    expect(pages.filter((page) => page.bytes >= 1e6).map((page) => page.path)).toEqual([]);
  });
});

it('checks clean below a base path too', async () => {
  await expectCleanCheck(await workspace.build(collection, '--base', '/docs/'));
});
