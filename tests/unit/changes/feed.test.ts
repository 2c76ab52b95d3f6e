import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { countBySeverity } from '../../../src/diff/change.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { feedEntry } from '../../../src/document/changes/feed.ts';
import { ComparisonRoutes } from '../../../src/routes/comparison-routes.ts';
import { atomFeed } from '../../../src/writers/listings/feed.ts';
import { pulumiRelease } from '../../support/releases.ts';

/** The texts of each element of a name, in the feed of a release that removes some inputs. */
function feedOf(
  removed: string[],
  { origin, updated, date }: { origin?: string; updated?: number; date?: string } = {},
) {
  const box = (names: string[]) => {
    const inputProperties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
    return pulumiRelease({ resources: { 'demo:index:Box': { inputProperties } } });
  };
  const changes = diffReleases(box(removed), box([]));
  const counts = countBySeverity(changes);
  const routes = new ComparisonRoutes(changes, '/demo/changes/1...2/');
  const release = (version: string) => ({ title: 'R&D', version, href: `/demo/${version}/` });
  const xml = atomFeed(
    { title: 'Site', base: '/', origin },
    { title: 'R&D', segment: 'demo', changelogHref: '/demo/changelog/' },
    {
      entries: [
        feedEntry({ ...release('2'), date }, { version: '1', routes, counts }),
        feedEntry(release('1')),
      ],
      updated,
    },
  );
  const tree = parseDocument(xml, { xmlMode: true });
  return (name: string) =>
    DomUtils.getElementsByTagName(name, tree).map(
      (it) => it.attribs.href ?? DomUtils.textContent(it),
    );
}

test('has what Atom demands, with whole addresses where the site has one', () => {
  const texts = feedOf(['size'], { origin: 'https://example.com', updated: 1_700_000_000 });
  const changelog = 'https://example.com/demo/changelog/';
  expect(texts('id')).toEqual([changelog, `${changelog}#2`, `${changelog}#1`]);
  expect(texts('title')).toEqual(['R&D releases', 'R&D 2: 1 breaking change', 'R&D 1']);
  expect(texts('author')).toEqual(['Site']);
  expect(texts('updated')).toEqual(['20', '20', '19'].map((it) => `2023-11-14T22:13:${it}Z`));
  expect(texts('link')).toEqual([
    `${changelog}feed.xml`,
    changelog,
    'https://example.com/demo/changes/1...2/',
    'https://example.com/demo/1/',
  ]);
});

test('has absolute ids and ordered dates without an address or a date', () => {
  const texts = feedOf([]);
  expect(texts('id')).toEqual(['urn:provdoc:demo', 'urn:provdoc:demo#2', 'urn:provdoc:demo#1']);
  expect(texts('updated')).toEqual(['2', '2', '1'].map((it) => `1970-01-01T00:00:0${it}Z`));
});

test("gives a release without a date none of its neighbour's", () => {
  const date = '2024-05-06T07:08:09Z';
  expect(feedOf([], { date })('updated')).toEqual([date, date, '1970-01-01T00:00:01Z']);
});

test('keeps a name as text, without the characters that XML forbids', () => {
  const [content] = feedOf(['<b>\u0001&'])('content');
  expect(content).toContain('<code>Box.&lt;b&gt;\uFFFD&amp;</code>');
});

test('lists 50 breaks, and counts the rest', () => {
  const [content] = feedOf(Array.from({ length: 53 }, (_, at) => `field${at}`))('content');
  expect(content?.match(/<code>Box\./g)).toHaveLength(50);
  expect(content).toContain('>3 more breaks</a>');
});
