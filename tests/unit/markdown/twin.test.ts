import { expect, it } from 'vitest';
import { twinOf } from '../../../src/writers/markdown/twin.ts';
import { documentOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { parse } from './parse.ts';

it.each([
  ['Set <span pulumi-lang-nodejs="`aB`" pulumi-lang-python="`a_b`">`x`</span>.', 'Set `a_b`.'],
  ['{{% example %}}\n```ts\na\n```\n```python\nb\n```\n{{% /example %}}', '```python\nb\n```'],
  ['```go\na\n```\n```java\nb\n```', 'Here it is in Go.\n\n```go\na\n```'],
  ['```sh\na\n\n\nb\n```\n```sh\nc\n```', '```sh\na\n\n\nb\n```\n\n```sh\nc\n```'],
  ['Use <checksum> or {x}.', 'Use \\<checksum> or \\{x\\}.'],
  ['import a from b', '&#105;mport a from b'],
])('writes %j for one language, and as valid MDX', (description, expected) => {
  const release = pulumiRelease({ resources: { 'demo:index:Box': { description } } });
  const twin = twinOf(documentOf(release, 'resources/Box/'), { language: 'python' });
  expect(twin).toContain(expected);
  expect(twin).not.toContain('```typescript');
  expect(parse(twin, true).children.filter(({ type }) => type.startsWith('mdx'))).toEqual([]);
});

it('lists each type once, however the graph fans out', () => {
  const level = (depth: number) => ({ $ref: `#/types/demo:index:T${depth % 30}` });
  const types = Array.from({ length: 30 }, (_, depth): [string, object] => [
    `demo:index:T${depth}`,
    { type: 'object', properties: { left: level(depth + 1), right: level(depth + 1) } },
  ]);
  const release = pulumiRelease({
    resources: { 'demo:index:Tree': { inputProperties: { root: level(0) } } },
    types: Object.fromEntries(types),
  });
  const twinned = new Set(['/demo/1/resources/Tree/types/']);
  const twin = twinOf(documentOf(release, 'resources/Tree/'), { twinned });
  expect(twin).toContain('2 properties, as in `root.left`');
  expect(twin).toContain('[2 properties](/demo/1/resources/Tree/types/index.md)');
  expect(twin.match(/\*\*`left`\*\*/g)?.length).toBeLessThanOrEqual(30);
});

it('keeps deep objects out of the contents, and a section’s last words out of its objects', () => {
  const holding = (name: string) => ({ [name]: { $ref: `#/types/demo:index:${name}` } });
  const size = { size: { type: 'integer' } };
  const release = pulumiRelease({
    resources: {
      'demo:index:Box': { inputProperties: size, properties: { ...size, ...holding('a') } },
    },
    types: {
      'demo:index:a': { type: 'object', properties: holding('b') },
      'demo:index:b': { type: 'object', properties: holding('c') },
      'demo:index:c': { type: 'object', properties: size },
    },
  });
  const twin = twinOf(documentOf(release, 'resources/Box/'));
  expect(twin.match(/^#+ `.*|come back/gm)).toEqual([
    'come back',
    '### `a` properties',
    '### `a.b` properties',
    '#### `a.b.c` properties',
  ]);
});
