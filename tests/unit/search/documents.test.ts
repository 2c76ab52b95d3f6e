import { describe, expect, test } from 'vitest';
import type { SearchSubject } from '../../../src/query/entry.ts';
import type { UnreadMatch } from '../../../src/query/full-text.ts';
import { Results } from '../../../src/query/results.ts';
import type { SearchIndex } from '../../../src/query/search-index.ts';
import { hitOf } from '../../../src/writers/search/hit.ts';

const subject: SearchSubject = {
  kind: 'resource',
  name: 'demo_wall',
  provider: 'demo',
  module: '',
  href: 'wall/',
};

describe('a quoted form that only the last of 200 documents has', () => {
  const open = () => {
    const read: number[] = [];
    const documents = Array.from({ length: 200 }, (_, at): UnreadMatch => () => {
      read.push(at);
      return Promise.resolve(at === 199 ? { subject, score: 1, isPhrase: true } : undefined);
    });
    const index: Partial<SearchIndex> = {
      findText: () => Promise.resolve(documents),
      olderReleaseAt: () => undefined,
    };
    return { read, results: new Results(index as SearchIndex, '"configurating"') };
  };

  test('costs 48 requests, and leaves the rest to ask for', async () => {
    const { read, results } = open();
    expect(await results.take(1, { stopsWhenStalled: true })).toEqual([]);
    expect(read).toHaveLength(48);
    expect(results).toMatchObject({ isStalled: true, hasMore: true });
  });

  test('is found by reading on', async () => {
    expect(await open().results.take(1)).toMatchObject([{ subject }]);
  });
});

test.each([
  ['resource', 'demo_wall.port'],
  ['dataSource', 'data.demo_wall.port'],
] as const)('the property of a %s is titled %s', (kind, title) => {
  const member = { kind: 'property' as const, path: ['port'], anchor: 'port' };
  const match = { subject: { ...subject, kind }, member };
  expect(hitOf(match, { base: '/', providers: [] }).title).toBe(title);
});
