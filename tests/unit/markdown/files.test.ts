import { join, posix } from 'node:path';
import Slugger from 'github-slugger';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { afterAll, describe, expect, it } from 'vitest';
import { flavourNames } from '../../../src/writers/markdown/flavour.ts';
import { flavours, markdownFiles } from '../../../src/writers/markdown/index.ts';
import type { MarkdownOptions } from '../../../src/writers/markdown/index.ts';
import { placePages } from '../../../src/writers/markdown/paths.ts';
import { writeHostileSchemas } from '../../judges/markdown/hostile.ts';
import { siteOf } from '../../support/documents.ts';
import { Workspace } from '../../support/provdoc.ts';
import { parse } from './parse.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());
const site = await siteOf(workspace.dir);
const hostileDir = join(workspace.dir, 'hostile');
writeHostileSchemas(hostileDir);
const hostile = await siteOf(join(workspace.dir, 'hostile-work'), [hostileDir]);
const filesOf = (options: MarkdownOptions, from = site) =>
  new Map([...markdownFiles(from, options)].map(([path, content]) => [path, String(content)]));

/** The ids that a platform would give a page, and the page's relative links. */
function scan(path: string, content: string) {
  const slugger = new Slugger();
  const markdown = content.replace(/\{\{< relref "(.*?)" >\}\}/g, '$1').replace(/^ +/gm, '');
  const ids = [...markdown.matchAll(/<a id="(.*?)">/g)].map(([, id]) => id);
  const links: string[] = [];
  visit(parse(markdown), (node) => {
    if (node.type === 'link' && !URL.canParse(node.url)) links.push(node.url);
    if (node.type !== 'heading') return;
    const words = toString(node, { includeHtml: false });
    ids.push(/\{#(.*)\}$/.exec(words)?.[1] ?? slugger.slug(words));
  });
  if (path.endsWith('.mdx')) parse(content, true);
  return { ids, links };
}

function expectSoundLinks(options: MarkdownOptions, from = site) {
  const addressOf = (path: string) =>
    options.flavour === 'starlight' ? path.replace(/(?:\/index)?\.mdx$/, '/') : path;
  const pages = new Map(
    [...filesOf(options, from)]
      .filter(([path]) => /\.mdx?$/.test(path))
      .map(([path, content]) => [addressOf(path), scan(path, content)]),
  );
  const targets = new Set(
    [...pages].flatMap(([path, { ids }]) => [path, ...ids.map((id) => `${path}#${id}`)]),
  );
  const links = [...pages].flatMap(([path, page]) =>
    page.links.map((url) => (url.startsWith('#') ? path + url : posix.join(`${path}x`, '..', url))),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !targets.has(link))).toEqual([]);
  for (const { ids } of pages.values()) expect(ids).toEqual([...new Set(ids)]);
}

// The other platforms build these providers in `verify:markdown`.
it.each([false, true])('links names that clash as GitHub would (single file: %s)', (singleFile) => {
  expectSoundLinks({ flavour: 'markdown', singleFile }, hostile);
});

describe.each(flavourNames)('%s', (flavour) => {
  it.each([false, true])('has unique ids and no broken link (single file: %s)', (singleFile) => {
    expectSoundLinks({ flavour, singleFile });
  });

  it('gives pages with awkward names addresses of their own', () => {
    const names = ['Index', 'README', '_a', 'A', 'a', 'a.b', 'a-b', 'p', '...'];
    const pages = names.map((name) => ({ steps: ['p', name], label: name }));
    const paths = placePages(pages, flavours[flavour]).files.map(({ path }) => path);
    expect(new Set(paths).size).toBe(names.length);
    for (const path of paths) expect(path).toMatch(/^p\/(?!index\.|readme\.)[a-z]/);
  });
});

it('writes one release below its provider, without its version or a page at the top', () => {
  const providers = site.providers.filter(({ listing }) => listing.segment === 'lockbox-terraform');
  const paths = [...filesOf({ flavour: 'mkdocs' }, { ...site, providers }).keys()];
  expect(paths).toContain('lockbox-terraform/resources/lockbox_vault.md');
  expect(paths.filter((path) => !path.includes('/') || /\d|changelog/.test(path))).toEqual([]);
});

it('narrows the languages, and adds front matter', () => {
  const files = filesOf({ flavour: 'markdown', languages: ['python'], frontMatter: { a: [1] } });
  const page = files.get('lockbox/resources/vault.md');
  expect(page).toMatch(/^---\na:\n {2}- 1\n---\n\n# Vault\n/);
  expect(page).toContain('<a id="retentiondays"></a>**`retention_days`**');
  expect(page).not.toContain('```typescript');
  expect(files.get('lockbox-terraform/resources/lockbox_vault.md')).toContain('```hcl');
});

it('keeps a page with types a plain entry of Starlight’s sidebar, and links back to it', () => {
  const files = filesOf({ flavour: 'starlight', frontMatter: { sidebar: { badge: 'API' } } });
  const owners = [...files.keys()].flatMap(
    (path) => /^(.*\/resources\/.*)\/types\.mdx$/.exec(path)?.[1] ?? [],
  );
  expect(owners).not.toEqual([]);
  for (const owner of owners) {
    expect(files.get(`${owner}.mdx`)).toMatch(/^ {2}order: \d+\n {2}badge: API$/m);
    expect(files.get(`${owner}/types.mdx`)).toMatch(/^ {2}hidden: true$[^]*›.*\]\(\.\.\/\)$/m);
  }
});

it('adds front matter to the pages of Hugo’s sections too', () => {
  const files = filesOf({ flavour: 'hugo', frontMatter: { type: 'docs' } });
  expect([...files.keys()]).toContain('lockbox/resources/_index.md');
  expect([...files].filter(([, page]) => !page.includes('\ntype: docs\n'))).toEqual([]);
});
