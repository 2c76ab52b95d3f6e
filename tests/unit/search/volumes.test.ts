import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { ReleaseInfo } from '../../../src/document/release-context.ts';
import { ensure } from '../../../src/model/maps.ts';
import type { Filters } from '../../../src/query/entry.ts';
import { Results } from '../../../src/query/results.ts';
import { SearchIndex } from '../../../src/query/search-index.ts';
import { olderReleaseFiles, searchFiles } from '../../../src/writers/search/index.ts';
import type { PageTopic, Remember } from '../../../src/writers/search/topic.ts';

const page = (name: string, text: string, properties: string[] = []): PageTopic => ({
  subject: { kind: 'resource', name, module: '', token: name, href: `${name}/` },
  sections: [{ anchor: '', title: '', text }],
  rows: properties.map((name) => ({ kind: 'property', name, anchor: name, text: '' })),
});

const infoOf = (id: string, version: string) =>
  ({ title: id, version, root: `/${id}/${version}/`, providerRoot: `/${id}/` }) as ReleaseInfo;

const opened: string[] = [];
const provider = (id: string, pages: PageTopic[], older: ReleaseInfo[] = []) => ({
  inputs: [id, pages.length],
  latest: infoOf(id, 'latest'),
  older,
  topics: () => (opened.push(id), pages),
  otherTopics: () => Promise.resolve([]),
});

const kept = new Map<string, Promise<unknown>>();
const remember: Remember = (inputs, make) =>
  ensure(kept, JSON.stringify(inputs), make) as Promise<never>;

const fillers = Array.from({ length: 4000 }, (_, at) => page(`F${at}`, `Number n${at}.`));
const sea = provider('sea', [page('Reef', 'A shelter for a turtle.'), ...fillers]);
const farmPages = [page('Barn', 'A shelter for a tractor. The shelter is dry.')];
const older = ['1', '2'].map((version) => infoOf('farm', version));
const siteOf = (pages: PageTopic[]) =>
  searchFiles('/', { guides: [], providers: [sea, provider('farm', pages, older)] }, remember);
const files = await siteOf(farmPages);

async function search(query: string, filters?: Filters, site = files) {
  const read: string[] = [];
  const bytesAt = (path: string) => Buffer.from(site.get(path) ?? expect.unreachable(path));
  const index = await SearchIndex.open({
    read: (path) => Promise.resolve((read.push(path), new Response(bytesAt(path)))),
    importScript: (path) =>
      import(`data:text/javascript;base64,${bytesAt(path).toString('base64')}#${randomUUID()}`),
  });
  const results = new Results(index, query, filters);
  const first = [...(await results.nextNames()), ...(await results.nextText())];
  const fetched = (name: string) => read.filter((path) => path.endsWith(name));
  return {
    matches: first,
    first: first.map(({ subject }) => subject.href),
    volumes: fetched('pagefind-entry.json').sort(),
    engines: fetched('wasm.en.pagefind').length,
  };
}

describe('a site whose text fills two volumes', () => {
  const [first, second] = ['pagefind/pagefind-entry.json', 'pagefind/1/pagefind-entry.json'];
  const [reef, barn] = ['sea/latest/Reef/', 'farm/latest/Barn/'];

  const both = [second, first];

  test.each([
    ['tractor', {}, both, [barn]],
    ['"shelter for a turtle"', {}, both, [reef]],
    ['shelter', {}, both, [barn, reef]],
    ['keep a turtle and a tractor', {}, both, [barn, reef]],
    ['reef', { provider: 'sea' }, [first], [reef]],
    ['barn', { provider: 'farm' }, [second], [barn]],
  ])('finds %s %j at once, with one engine', async (query, filters, volumes, pages) => {
    const found = await search(query, filters);
    expect(found).toMatchObject({ volumes, engines: 1 });
    expect(found.first.sort()).toEqual(pages);
  });

  test('has pieces of text that are smaller than Pagefind makes them', () => {
    const pieces = [...files.keys()].filter((path) => path.startsWith('pagefind/index/'));
    expect(pieces.length).toBeGreaterThan(4);
  });

  test('reads and indexes only the provider that has changed', async () => {
    opened.length = 0;
    const changed = await siteOf([...farmPages, page('Pond', 'For a duck.')]);
    expect(opened).toEqual(['farm']);
    expect(changed.get(first)).toBe(files.get(first));
    expect((await search('duck', {}, changed)).first).toEqual(['farm/latest/Pond/']);
  });
});

test('older releases with the same names share their pieces, and each leads to its own pages', async () => {
  const pages = [page('Shed', 'For tools.', ['rakes'])];
  const parts = await Promise.all(older.map((info) => olderReleaseFiles('/', info, pages)));
  const site = new Map([files, ...parts].flatMap((part) => [...part]));
  expect(site.size - files.size).toBe(older.length + 1);
  for (const version of ['1', '2']) {
    const { matches } = await search('Shed.rakes', { release: `farm/${version}/` }, site);
    const subject = { href: `farm/${version}/Shed/`, version };
    expect(matches[0]).toMatchObject({ subject, member: { path: ['rakes'] } });
  }
});
