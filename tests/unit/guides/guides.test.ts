import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { storeModel } from '../../../src/build/cache/models.ts';
import { Cache } from '../../../src/build/cache/index.ts';
import { planGuides } from '../../../src/build/plan/guides.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { assignProviderPaths } from '../../../src/routes/site-routes.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { project } from '../sources/project.ts';

const text = { type: 'string' };
const rule = { $ref: '#/types/demo:s3:Rule' };
const release = pulumiRelease({
  resources: {
    'demo:s3:Bucket': {
      inputProperties: { policy: text, mainRule: rule },
      properties: { arn: text },
    },
    'demo:s3:BucketPolicy': {},
    'demo:s3:BucketAcl': {},
    'demo:s3:Key': {},
    'demo:kms:Key': {},
  },
  types: { 'demo:s3:Rule': { type: 'object', properties: { maxAge: text, next: rule } } },
});

function read(name: string, content: string, segment: string | null = 'one') {
  const root = project({
    [`guides/${name}`]: content,
    'guides/z/other one.md': '',
    'guides/a b.png': 'png',
    'provdoc.yaml': segment ? `providers: { ${segment}: { guides: guides } }` : 'guides: guides',
  });
  const latest = ['one', 'two'].map((segment) => ({
    segment,
    pagePaths: [],
    release: {
      title: segment,
      version: '1',
      modelFile: storeModel(join(root, '.provdoc'), release).modelFile,
      root: `/${segment}/latest/`,
      providerRoot: `/${segment}/`,
      externalLinks: [],
    },
  }));
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => warnings.push(problem);
  const stored = { provider: 'one', version: '1', modelFile: '', digest: '' };
  const providers = [{ name: 'one', title: 'One', releases: [stored], latest: stored }];
  const settings = resolveSettings({}, warn, root);
  const plan = planGuides(
    settings,
    { providers: assignProviderPaths(providers), cache: new Cache(settings.workDir) },
    latest,
    warn,
  );
  const [[guide], [searchable]] = [plan.guides, plan.searchable];
  if (!guide || !searchable) throw new Error('No guide was found.');
  return { guide, mdx: guide.mdx, sections: searchable.sections, warnings };
}

describe('a link', () => {
  it.each([
    ['symbol:Bucket', '/one/latest/resources/s3/Bucket/'],
    ['symbol:demo.kms.Key', '/one/latest/resources/kms/Key/'],
    ['symbol:demo:s3:Bucket.arn', '/one/latest/resources/s3/Bucket/#arn'],
    ['symbol:Bucket.policy', '/one/latest/resources/s3/Bucket/#policy'],
    ['symbol:s3.Bucket.main_rule.MaxAge', '/one/latest/resources/s3/Bucket/#mainRule.maxAge'],
    ['symbol:Bucket.mainRule.next.maxAge', '/one/latest/resources/s3/Bucket/types/#Rule.maxAge'],
    ['symbol:two/Bucket', '/two/latest/resources/s3/Bucket/'],
    ['z/other%20one.md#part', '/one/guides/z/other-one/#part'],
    ['https://example.com/a.md', 'https://example.com/a.md'],
  ])('to %s leads to %s', (written, href) => {
    expect(read('a.md', `[x](${written}) [y][ref]\n\n[ref]: ${written}`).mdx).toBe(
      `[x](${href}) [y](${href})\n`,
    );
  });

  it('without text shows the name in each language', () => {
    const { names } = read('a.md', '[](symbol:Bucket.mainRule)').guide;
    expect(names[0]).toContainEqual({ languages: ['python'], value: 'Bucket.main_rule' });
  });
});

it.each([
  ['[x](symbol:Bukcet)', 'Nothing is named "Bukcet".\n  Hint: The nearest are: demo:s3:Bucket'],
  ['[x](symbol:Bucket.acl)', 'Bucket has no field "acl"'],
  ['<Properties of="Bucket.mainRule.maxAg" />', 'The nearest are: demo:s3:Bucket.mainRule.maxAge'],
  ['[x](symbol:Key)', '2 meanings.\n  Hint: Give one in full: demo:kms:Key, demo:s3:Key'],
  ['<Properties of="Bucket" list="output" />', 'Did you mean "outputs"?'],
  ['[x](symbol:Rule)', 'demo:s3:Rule is no resource or function'],
  ['<Properties />', 'This table cannot be shown.'],
  ['<Propertys of="Bucket" />', 'Did you mean "Properties"?'],
  ['![x](gone.png)', 'There is no image at'],
  ['[x](z/other.md)', 'Did you mean "z/other one.md"?'],
  ['Call it <name> here.', 'This is not valid MDX'],
  ['<div>', 'This is not valid MDX'],
  ['A {b c} d', 'This is not valid MDX'],
  ['Use {region}.', 'region is not defined'],
  ['import X from "./x.js"', 'A guide cannot import other files.'],
])('refuses %s, and names its line', (line, message) => {
  const attempt = () => read('a.mdx', `---\ntitle: A\n---\n\n{1 + 1}\n\n${line}\n`);
  expect(attempt).toThrow(message);
  expect(attempt).toThrow('a.mdx: line 7: ');
});

it('asks a guide of the whole site for the provider, where two have the name', () => {
  expect(() => read('a.md', '<symbol:Bucket>', null)).toThrow(
    'one/demo:s3:Bucket, two/demo:s3:Bucket',
  );
});

it.each([
  ['# First\n\nOne thing. Another.', 'First', 'One thing.'],
  ['\uFEFF---\r\ntitle: 1.10\r\ndescription: Said\r\n---\r\nText', '1.10', 'Said'],
  ['---\n---\n', 'a', 'a'],
])('takes the title and description of %j', (content, title, description) => {
  expect(read('a.md', content).guide).toMatchObject({ title, description });
});

it('keeps Markdown from becoming MDX', () => {
  const { mdx, warnings } = read('a.md', 'import <name> {x}\n\n<Properties of="Bucket" />');
  expect(mdx).toBe('&#x69;mport \\<name> \\{x}\n\n\\<Properties of="Bucket" />\n');
  expect(warnings).toMatchObject([{ place: 'line 3', hint: 'Name the file .mdx.' }]);
});

it('makes tabs of a run of languages only, and copies images', () => {
  const { guide, mdx } = read(
    'a.md',
    '```ts\na\n```\n```py\nb\n```\n\n![i](a%20b.png)\n\n```go\nc\n```',
  );
  const languages = guide.code.map((group) => group.map(({ language }) => language));
  expect(languages).toEqual([['typescript', 'python'], [undefined]]);
  expect(mdx).toMatch(/!\[i\]\(\/assets\/image-\w+\.png\)/);
});

it('gives search the words of an MDX guide', () => {
  const content =
    '# T\n\nexport const n = 2;\n\n## Part\n\n<div>Inner</div>\n\n<Properties of="Bucket" />\n\nEnd {n}';
  expect(read('a.mdx', content).sections.at(-1)).toEqual({
    anchor: 'part',
    title: 'Part',
    text: 'Inner End',
  });
});
