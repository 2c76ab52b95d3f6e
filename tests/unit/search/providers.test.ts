import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { ReleaseInfo } from '../../../src/document/release-context.ts';
import { addressOf } from '../../../src/query/entry.ts';
import { Results } from '../../../src/query/results.ts';
import { SearchIndex } from '../../../src/query/search-index.ts';
import { searchFiles } from '../../../src/writers/search/index.ts';
import type { PageTopic, TopicRow } from '../../../src/writers/search/topic.ts';

const row = (name: string, more?: Partial<TopicRow>): TopicRow => ({
  kind: 'property',
  name,
  anchor: name,
  text: '',
  ...more,
});
const metadata = row('metadata', {
  branches: [{ token: 'Meta', rows: [row('namespace', { anchor: 'metadata.namespace' })] }],
});

const page = (name: string, text: string, more?: Partial<PageTopic>): PageTopic => ({
  subject: { kind: 'resource', name, module: '', token: name, href: `${name}/` },
  sections: [{ anchor: '', title: '', text }],
  rows: [metadata],
  ...more,
});
const guide = (name: string, title: string, text: string): PageTopic => ({
  subject: { kind: 'guide', name, module: '', href: 'guide/' },
  sections: [{ anchor: 'a', title, text }],
  rows: [],
});

const providers: [id: string, title: string, pages: PageTopic[]][] = [
  ['farm', 'Old Farm', [page('Crew', 'The members of a team.'), page('Pond', 'Feeds a harbour.')]],
  [
    'harbour',
    'Harbour',
    [
      page('TeamMember', 'A member of a team.'),
      page('Crane', 'Lifts.', { category: 'Heavy Machinery' }),
      page('Tide', 'Rises.', {
        rows: [
          row('spec', {
            branches: [
              {
                token: 'Spec',
                rows: [row('reach', { branches: [{ token: 'Reach', rows: [row('namespaces')] }] })],
              },
            ],
          }),
        ],
      }),
      page('Buoy', 'Floats.'),
      guide('Night work', 'Marking a channel', 'A Buoy does it.'),
    ],
  ],
];
const files = await searchFiles(
  '/',
  {
    guides: [],
    providers: providers.map(([id, title, pages]) => ({
      inputs: id,
      latest: { title, version: '1', root: `/${id}/`, providerRoot: `/${id}/` } as ReleaseInfo,
      older: [],
      topics: () => pages,
      otherTopics: () => Promise.resolve([]),
    })),
  },
  (_, make) => make(),
);
const bytesAt = (path: string) => Buffer.from(files.get(path) ?? expect.unreachable(path));
const index = await SearchIndex.open({
  read: (path) => Promise.resolve(new Response(bytesAt(path))),
  importScript: (path) =>
    import(`data:text/javascript;base64,${bytesAt(path).toString('base64')}#${randomUUID()}`),
});

const pagesFor = async (query: string) =>
  (await new Results(index, query).take(5)).map((match) => addressOf(match)[0]);

test.each([
  ['add a member to a team', 'harbour/TeamMember/'],
  ['add a member to a team in farm', 'farm/Crew/'],
  ['old farm: add a member to a team', 'farm/Crew/'],
  ['add a pond for the harbour', 'farm/Pond/'],
  ['set the namespace of what floats', 'harbour/Buoy/'],
  ['add all namespaces', 'harbour/Tide/'],
  ['set up heavy machinery', 'harbour/Crane/'],
])('%j leads to %s', async (task, address) => {
  expect((await pagesFor(task))[0]).toBe(address);
});

test.each(['how to work at night', 'how to mark the channel'])(
  '%j finds the guide, and the resource that it names',
  async (task) => {
    expect((await pagesFor(task)).sort()).toEqual(['harbour/Buoy/', 'harbour/guide/']);
  },
);
