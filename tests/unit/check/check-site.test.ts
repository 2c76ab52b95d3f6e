import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { checkSite } from '../../../src/tools/check/index.ts';
import { InputError } from '../../../src/model/problem.ts';
import { pulumiRelease } from '../../support/releases.ts';

const SITE = {
  '.provdoc-site.json': '{"base": "/docs/"}',
  'index.html': '<h1 id="home">',
  'Key/index.html': '<p id="spec.größe"><p id="a&amp;b"><p id="50%">',
  'a b#/index.html': '<a href="../Key/"><a href="#own" id="own">',
  'icons.svg': '',
  '.git/stray.html': '<a href="/gone">',
};
const reporter = { progress: () => undefined };
let dir: string;

beforeEach(() => {
  dir = fs.mkdtempSync(path.join(tmpdir(), 'provdoc-check-'));
});
afterEach(() => fs.rmSync(dir, { recursive: true }));

function check(files: Record<string, string | Buffer>) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text);
  }
  return checkSite(dir, reporter);
}

test.each([
  '<a href="/docs/"><a href="/docs"><a href="/docs/Key"><a href="../index.html#home">',
  '<a href="/docs/Key/?language=go#spec.gr%C3%B6%C3%9Fe"><a href="../Key/#spec.größe">',
  '<a href="/docs/Key/#a&amp;b"><a href="/docs/Key/#50%"><a href="/docs/a%20b%23/">',
  '<a href="#later"><a href="#"><a href="#top"><a href=""><p id="later">',
  '<a href="https://example.com/x"><a href="//example.com/x"><a href="mailto:a@example.com">',
  '<svg><use href="/docs/icons.svg#copy"/></svg><option value="python">',
  '<!-- <a href="/x"> --><script>"<a href=/x>"</script><code>&lt;a href="/x"></code>',
])('accepts %s', async (html) => {
  expect((await check({ ...SITE, 'page/index.html': html })).problems).toEqual([]);
});

test.each([
  ['<a href="/docs/key/">', 'The link to /docs/key/ leads to no file.'],
  ['<img src="logo.png">', 'The link to /docs/page/logo.png leads to no file.'],
  ['<a href="/docs/icons.svg/">', 'The link to /docs/icons.svg/ leads to no file.'],
  ['<option data-href="/docs/1.0/">', 'The link to /docs/1.0/ leads to no file.'],
  ['<option value="/docs/1.0/">', 'The link to /docs/1.0/ leads to no file.'],
  ['<form action="/search/">', 'The link to /search/ leaves the base path /docs/.'],
  ['<a href="../../">', 'The link to / leaves the base path /docs/.'],
  ['<a href="/docs2/">', 'The link to /docs2/ leaves the base path /docs/.'],
  ['<a href="/docs/#Home">', 'The anchor #Home is missing from index.html.'],
  ['<a href="#%C3%A9">', 'The anchor #é is missing from page/index.html.'],
  ['<p id="__proto__"><b id="__proto__">', 'The id "__proto__" is used twice or more.'],
])('reports %s', async (html, message) => {
  const { problems } = await check({ ...SITE, 'page/index.html': html });
  expect(problems).toEqual([{ file: path.join(dir, 'page/index.html'), message }]);
});

test('a fault that pages share is one problem; with no marker the base is the root', async () => {
  const html = '<a href="/a.html"><a href="/gone/"><a href="gone/"><a href="https://example.com">';
  expect(await check({ 'a.html': html, 'b.html': html, 'c.html': html })).toEqual({
    pages: 3,
    links: 9,
    problems: [
      {
        file: path.join(dir, 'a.html'),
        message: 'The link to /gone/ leads to no file. Other pages with this fault: 2.',
      },
    ],
  });
});

test('reads a page longer than one chunk', async () => {
  const id = 'é'.repeat(300_000);
  const { problems } = await check({ 'a.html': `<p id="${id}"><a href="#${id}"><a href="#x">` });
  expect(problems.map(({ message }) => message)).toEqual(['The anchor #x is missing from a.html.']);
});

test.each([
  ['no such folder', () => checkSite(path.join(dir, 'missing'), reporter)],
  ['no HTML page', () => check({ 'notes.txt': '' })],
  ['base path cannot be read', () => check({ ...SITE, '.provdoc-site.json': '{' })],
])('refuses with "%s"', async (message, run) => {
  await expect(run()).rejects.toThrow(InputError);
  await expect(run()).rejects.toThrow(message);
});

test('follows the links that a user added, but not in a circle or to nothing', async () => {
  const links = { alias: 'Key', 'Key/loop': '..', 'gone.html': 'nothing' };
  await check(SITE);
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(dir, name));
  const { problems } = await check({ 'a.html': '<a href="alias/#50%"><a href="gone.html">' });
  expect(problems.map(({ message }) => message)).toEqual([
    'The link to /docs/gone.html leads to no file.',
  ]);
});

const held = '<div class="prose document"><p id="size"><a href="/docs/2/Lid/"></div>';
const holder = { '2/Box/index.html': `<article>${held}</article>`, '2/Lid/index.html': '' };
const loan = { holder: '/docs/2/Box/', swaps: [['/2/', '/1/']], checksum: crc32(held) };
const borrowing = (written: string) => `<div class="borrowed prose" data-loan='${written}'></div>`;

test.each([
  ['nothing', {}, []],
  ['a missing anchor', { 'a.html': '<a href="1/Box/#gone">' }, [/#gone is missing from 1\/Box/]],
  [
    "a link that is broken in the borrower's release",
    { '1/Lid/index.html': undefined },
    [/\/docs\/1\/Lid\/ leads to no file/],
  ],
  [
    'a missing holder',
    { '2/Box/index.html': undefined },
    [/borrows its content from \/docs\/2\/Box\/, which is missing/, /#size/],
  ],
  [
    'a holder that says something else',
    { '2/Box/index.html': `<article>${held}!</article>` },
    [/which has other content/, /#size/],
  ],
  [
    'a holder that borrows too',
    { '2/Box/index.html': borrowing(JSON.stringify(loan)) },
    [/which has other content.* 1\./, /#size/],
  ],
  ['a damaged loan', { '1/Box/index.html': borrowing('{') }, [/cannot be read/, /#size/]],
])('follows a page that borrows, and reports %s', async (_, changed, expected) => {
  const files: Record<string, string | undefined> = {
    ...SITE,
    ...holder,
    '1/Box/index.html': borrowing(JSON.stringify(loan)),
    '1/Lid/index.html': '',
    'a.html': '<a href="1/Box/#size">',
    ...changed,
  };
  const present = Object.entries(files).filter(([, text]) => text !== undefined);
  const { problems } = await check(Object.fromEntries(present) as Record<string, string>);
  expect(problems.map(({ message }) => message)).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern) as string),
  );
});

const modelOf = (resources: object) => gzipSync(JSON.stringify(pulumiRelease({ resources })));

test.each([
  ['#Box', '1', []],
  ['#Box:symbol-added', '1', []],
  ['#Lid', '1', [/#Lid is missing/]],
  ['', '0', [/0\/model.json.gz leads to no file/]],
  ['#Box', '0', [/leads to no file/, /#Box cannot be checked/]],
])('follows "%s" into a comparison with %s that the browser makes', async (hash, from, faults) => {
  const compared = JSON.stringify({
    name: 'demo',
    releases: [{ root: '/2/' }, { root: `/${from}/` }],
  });
  const { problems } = await check({
    'a.html': `<a href="b.html${hash}">`,
    'b.html': `<div class="compared" data-root="/" data-provider='${compared}'>`,
    '1/model.json.gz': modelOf({ 'demo:index:Lid': {} }),
    '2/model.json.gz': modelOf({ 'demo:index:Lid': {}, 'demo:index:Box': {} }),
  });
  expect(problems.map(({ message }) => message)).toEqual(
    faults.map((pattern) => expect.stringMatching(pattern) as string),
  );
});

test.each([
  ['?from=1&to=2#Box', []],
  ['?from=v1#Box', []],
  ['?from=2&to=1#Box', []],
  ['?from=1&to=2#Lid', [/#Lid is missing from b.html\?from=1&to=2/]],
  ['?from=0#Box', [/#Box is missing/]],
  ['#Box', [/#Box is missing/]],
])('follows "%s" into the comparison that it picks', async (link, faults) => {
  const releases = ['2', '1'].map((version) => ({ version, root: `/${version}/` }));
  const compared = JSON.stringify({ name: 'demo', latestVersion: '2', releases });
  const { problems } = await check({
    'a.html': `<a href="b.html${link}">`,
    'b.html': `<div class="compared" data-provider='${compared}'>`,
    '1/model.json.gz': modelOf({ 'demo:index:Lid': {} }),
    '2/model.json.gz': modelOf({ 'demo:index:Lid': {}, 'demo:index:Box': {} }),
  });
  expect(problems.map(({ message }) => message)).toEqual(
    faults.map((pattern) => expect.stringMatching(pattern) as string),
  );
});

test('says that it cannot check an anchor of a comparison that it cannot make', async () => {
  const files = { 'a.html': '<a href="b.html#Box">', 'b.html': '<div class="compared">' };
  expect((await check(files)).problems[0]?.message).toMatch(/#Box cannot be checked/);
});
