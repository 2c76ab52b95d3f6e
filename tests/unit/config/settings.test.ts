import { join } from 'node:path';
import { expect, it } from 'vitest';
import { type Flags, resolveSettings } from '../../../src/input/config/settings.ts';
import { project } from '../sources/project.ts';

const resolve = (flags: Flags, root = project({})) => resolveSettings(flags, () => undefined, root);

it.each<[Flags, string, string?]>([
  [{}, '/'],
  [{ base: 'docs' }, '/docs/'],
  [{ base: './a//b/' }, '/a/b/'],
  [{ base: '/é x/100%' }, '/%C3%A9%20x/100%25/'],
  [{ base: '/a%20b/' }, '/a%20b/'],
  [{ site: 'https://me:secret@example.com/docs' }, '/docs/', 'https://example.com'],
  [{ site: 'https://example.com/docs', base: '/' }, '/', 'https://example.com'],
])('takes the address from %j', (flags, base, site) => {
  expect(resolve(flags)).toMatchObject({ base, site });
});

it.each<[Flags, string]>([
  [{ base: 'https://example.com/' }, '--base: This is not a base path.'],
  [{ site: 'javascript:1' }, '--site: This is not a web address.'],
  [{ config: 'gone.yaml' }, 'gone.yaml: No such configuration file.'],
])('refuses %j', (flags, message) => {
  expect(() => resolve(flags)).toThrow(message);
});

it('resolves paths against the configuration file, and flags against the working directory', () => {
  const root = project({
    'site/a.yaml': 'out: public\nproviders: {p: {versions: [../p.json]}}',
    'site/schemas/q.json': '',
    'schemas/r.json': '',
  });
  expect(resolve({ config: 'site/a.yaml' }, root)).toMatchObject({
    outDir: join(root, 'site/public'),
    workDir: join(root, '.provdoc'),
    inputPaths: ['site/a.yaml', 'p.json', 'site/schemas'].map((path) => join(root, path)),
  });
  expect(resolve({ config: 'site/a.yaml', out: 'x' }, root).outDir).toBe(join(root, 'x'));
});

it('leaves provdoc.yaml and schemas/ aside when a source is named', () => {
  const root = project({ 'provdoc.yaml': 'title: Mine', 'schemas/a.json': '' });
  expect(resolve({}, root).title).toBe('Mine');
  expect(resolve({ sources: ['b.json'] }, root)).toMatchObject({
    title: undefined,
    inputPaths: [join(root, 'b.json')],
  });
});
