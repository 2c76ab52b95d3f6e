import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { corpusDir } from '../support/corpus.ts';
import { kubernetesSymbols, type RawSymbol, terraformSymbols } from '../support/field-walk.ts';
import { Workspace } from '../support/provdoc.ts';
import { filesIn, indexSite, type SitePage } from '../support/site-index.ts';

const helmTemplate = 'cert-manager-helm';

/** The ids on each symbol's page and on the type pages below it, by its token. */
function idsByToken(pages: SitePage[]): Map<string, Set<string>> {
  const byPath = new Map<string, string[]>();
  for (const page of pages) {
    const owner = page.token === undefined ? page.path.replace(/types(-\d+)?\/$/, '') : page.path;
    byPath.set(owner, [...(byPath.get(owner) ?? []), ...page.ids]);
  }
  return new Map(
    pages.flatMap((page) => {
      // A Terraform resource's token is its title, which the page does not repeat.
      const token = page.token ?? /^resources\/([^/]+)\/$/.exec(page.path)?.[1];
      return token ? [[token, new Set(byPath.get(page.path))]] : [];
    }),
  );
}

function missingFrom(ids: Set<string> | undefined, symbol: RawSymbol): string[] {
  if (!ids) return [symbol.token];
  const { token, fields, identity = [], result = [] } = symbol;
  return [
    ...fields.filter((field) => !ids.has(field)),
    ...identity.filter((field) => !ids.has(fields.includes(field) ? `${field}:identity` : field)),
    ...result.filter((field) => !ids.has(field) && !ids.has(`result.${field}`)),
  ].map((field) => `${token}#${field}`);
}

describe.each([
  { format: 'crd', ending: '.yaml', symbolsIn: kubernetesSymbols },
  { format: 'terraform', ending: '.json', symbolsIn: terraformSymbols },
])('the site of every $format release', ({ format, ending, symbolsIn }) => {
  const collection = path.join(corpusDir, format);
  const files = filesIn(collection, ending).filter((file) => !file.startsWith(helmTemplate));
  const releases = [...new Set(files.map((file) => path.dirname(file)))];
  const workspace = new Workspace();
  let site: string;

  beforeAll(async () => {
    const copy = path.join(workspace.dir, format);
    for (const file of files) cpSync(path.join(collection, file), path.join(copy, file));
    site = await workspace.build(copy);
  });
  afterAll(() => {
    workspace.remove();
  });

  it('has no broken link, missing anchor or duplicate id', async () => {
    const { status, stdout } = await workspace.run('check', site);
    expect(stdout).toMatch(/^Checked .*: no problems/);
    expect(status).toBe(0);
  });

  it.each(releases)('has every field of %s, on pages below 1 MB', (release) => {
    const symbols = files
      .filter((file) => path.dirname(file) === release)
      .flatMap((file) => symbolsIn(path.join(collection, file)));
    // A provider that only shares a file with the folder's own is labelled after that one.
    const guestLabel = `with-${release.replace(path.sep, '-')}`;
    const indexed = [release, ...readdirSync(site).map((name) => path.join(name, guestLabel))]
      .map((folder) => path.join(site, folder))
      .filter((folder) => existsSync(folder))
      .map(indexSite);
    const ids = new Map(indexed.flatMap((pages) => [...idsByToken(pages)]));

    expect(symbols.flatMap(({ fields }) => fields)).not.toEqual([]);
    expect(symbols.flatMap((symbol) => missingFrom(ids.get(symbol.token), symbol))).toEqual([]);
    const heavy = indexed.flat().filter(({ bytes }) => bytes >= 1e6);
    expect(heavy.map((page) => page.path)).toEqual([]);
  });
});

it('asks for a Helm template to be rendered first', async () => {
  const workspace = new Workspace();
  const { status, stderr } = await workspace.run(
    'build',
    path.join(corpusDir, 'crd', helmTemplate),
  );
  workspace.remove();
  expect(stderr).toContain('helm template');
  expect(status).toBe(2);
});
