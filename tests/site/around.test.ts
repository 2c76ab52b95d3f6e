import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { filesBelow } from '../../src/build/folders.ts';
import { writeGuidedSite } from '../support/guided-site.ts';
import { startDev, Workspace } from '../support/provdoc.ts';
import { readWhole } from '../support/site-index.ts';
import { filesIn } from '../support/site-index.ts';

const origin = 'https://example.com/';
const workspace = new Workspace();
let site: string;

beforeAll(async () => {
  writeGuidedSite(workspace, origin);
  site = await workspace.build();
}, 300_000);

afterAll(() => workspace.remove());

const read = (file: string) => readFileSync(path.join(site, file), 'utf8');
const tagsOf = (page: string, name: string) =>
  DomUtils.getElementsByTagName(name, parseDocument(read(`${page}index.html`))).map(
    ({ attribs }) => attribs,
  );
const linkOf = (page: string, rel: string) =>
  tagsOf(page, 'link').find((link) => link.rel === rel && link.type !== 'application/atom+xml')
    ?.href;

/** A redirect is no page. */
const pages = () =>
  filesIn(site, 'index.html')
    .filter((file) => !read(file).includes('http-equiv="refresh"'))
    .map((file) => file.replace(/index\.html$/, ''));

it('leads to every page from the home page, without JavaScript', () => {
  const all = new Set(pages());
  const reached = new Set(['']);
  for (const page of reached) {
    for (const { href = '' } of tagsOf(page, 'a')) {
      const target = new URL(href, origin + page).pathname.slice(1);
      if (all.has(target)) reached.add(target);
    }
  }
  expect([...all].filter((page) => !reached.has(page))).toEqual([]);
  expect(reached).toContain('shapes/latest/modules/plane/v1/types/');
});

it('has no broken link', async () => {
  expect(await workspace.run('check', 'site')).toMatchObject({ status: 0 });
});

it('gives every page a description and its canonical URL', () => {
  expect(pages()).not.toEqual([]);
  for (const page of pages()) {
    const canonical = page.replace(
      /^(lockbox\/1\.2\.0|shapes\/1\.0\.0)/,
      (at) => `${path.dirname(at)}/latest`,
    );
    expect(linkOf(page, 'canonical')).toBe(origin + canonical);
    expect(tagsOf(page, 'meta').find(({ name }) => name === 'description')?.content).toBeTruthy();
  }
});

it('lists each page that is worth indexing in the sitemap', () => {
  const listed = [...read('sitemap.xml').matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  const wanted = pages().filter((page) => !/^(\w+\/(\d|compare)|search)/.test(page));
  expect(listed.sort()).toEqual(wanted.map((page) => origin + page).sort());
  expect(read('robots.txt')).toContain(`Sitemap: ${origin}sitemap.xml`);
});

it('has a twin of each latest page and no other, and lists them', () => {
  const twins = pages().flatMap((page) => (page.includes('/latest/') ? `${page}index.md` : []));
  expect(filesIn(site, '.md')).toEqual(twins);
  for (const twin of twins) {
    expect(read('llms.txt')).toContain(`(${origin}${twin})`);
    expect(read(twin)).not.toMatch(/\{\{%|pulumi-lang|PulumiCodeChooser/);
  }
  expect(linkOf('lockbox/1.2.0/', 'alternate')).toBe('/lockbox/latest/index.md');
  expect(linkOf('lockbox/1.1.0/', 'alternate')).toBeUndefined();
  expect(existsSync(path.join(site, 'lockbox/1.2.0/llms.txt'))).toBe(false);
});

it('has an inventory of each release', () => {
  expect(JSON.parse(read('lockbox/1.1.0/inventory.json'))).toMatchObject({
    formatVersion: 1,
    version: '1.1.0',
    symbols: expect.arrayContaining([
      {
        kind: 'resource',
        token: 'lockbox:index/vault:Vault',
        name: 'Vault',
        module: '',
        url: `${origin}lockbox/1.1.0/resources/Vault/`,
      },
    ]) as unknown,
  });
});

it('shows the logo and the repository', () => {
  expect(read(linkOf('', 'icon') ?? '')).toContain('viewBox="0 0 2 1"');
  expect(tagsOf('', 'img')[0]?.src).toBe(linkOf('', 'icon'));
  expect(tagsOf('', 'a').map(({ href }) => href)).toContain('https://example.com/repository');
});

it('keeps guides out of the pages of releases, and Markdown as text', () => {
  expect(read('lockbox/latest/index.html')).not.toContain('restricting-access');
  expect(read('guides/welcome/index.html')).toContain('import &lt;name&gt; and {x}');
});

it('is served by dev byte for byte, and a saved guide at once', async () => {
  const dev = await startDev(workspace.dir);
  onTestFinished(dev.stop);
  // The cache may be deleted at any time.
  rmSync(path.join(workspace.dir, '.provdoc/histories'), { recursive: true });
  const files = filesBelow(site).filter((file) => !file.startsWith('.'));
  expect(files.length).toBeGreaterThan(200);
  for (const file of files) {
    const response = await fetch(dev.url + file);
    const served = Buffer.from(await response.arrayBuffer()).toString('latin1');
    const built = path.join(site, file);
    // It borrows nothing.
    const whole = file.endsWith('.html') ? Buffer.from(readWhole(built)) : readFileSync(built);
    expect(served.replace(/<script src="\/__provdoc.*$/, ''), file).toBe(whole.toString('latin1'));
  }
  expect((await fetch(`${dev.url}lockbox/1.2.0/llms.txt`)).status).toBe(404);
  workspace.write('guides/fresh.md', '# Fresh\n');
  const status = async () => (await fetch(`${dev.url}guides/fresh/`)).status;
  await expect.poll(status, { timeout: 20_000 }).toBe(200);
});

it('fails on a wrong name with its place and a suggestion', async () => {
  workspace.write('guides/wrong.mdx', '# Wrong\n\n<Properties of="Valut" />\n');
  const { status, stderr } = await workspace.run('build', '--out', 'other');
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /guides\/wrong\.mdx.*line 3[^]*The nearest are: lockbox:index\/vault:Vault/,
  );
  expect(stderr).not.toMatch(/^\s+at /m);
});
