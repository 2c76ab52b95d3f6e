import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { builtSite } from '../../../src/tools/built-site.ts';
import { startServer } from '../../../src/tools/serve/server.ts';
import { project } from '../sources/project.ts';

async function serve(base: string) {
  const root = project({
    'outside.txt': 'outside',
    'site/.provdoc-site.json': JSON.stringify({ base }),
    'site/index.html': 'home',
    'site/404.html': 'lost',
    'site/p/1.0+a/index.html': 'release',
    'site/p/1.0+a/é.json': 'data',
  });
  const server = await startServer(() => builtSite(join(root, 'site')), { port: 0 });
  onTestFinished(() => server.close());
  return new URL(server.url);
}

it.each([
  ['/', '/', 200, 'home'],
  ['/', '/p/1.0+a/', 200, 'release'],
  ['/', '//p', 404, 'lost'],
  ['/docs/', '/', 302, '/docs/'],
  ['/docs/', '/docs', 302, '/docs/'],
  ['/docs/', '/docs/', 200, 'home'],
  ['/docs/', '/docs/p/1.0+a?lang=go', 302, '/docs/p/1.0+a/?lang=go'],
  ['/docs/', '/docs/p/1.0%2Ba/%C3%A9.json', 200, 'data'],
  ['/docs/', '/p/1.0+a/', 404, 'lost'],
  ['/docs/', '/docs/p/', 404, 'lost'],
  ['/docs/', '/docs/%E0%A4%A', 404, 'lost'],
  ['/docs/', '/docs/..%2Foutside.txt', 404, 'lost'],
  ['/a%20%C3%A9/', '/a%20%c3%a9/', 200, 'home'],
])('under %s answers %s with %i', async (base, path, status, content) => {
  const response = await fetch((await serve(base)).origin + path, { redirect: 'manual' });
  expect(response.status).toBe(status);
  expect(response.headers.get('location') ?? (await response.text())).toBe(content);
});

it('listens on loopback, and names a port that is taken', async () => {
  const url = await serve('/docs/');
  expect(url).toMatchObject({ hostname: '127.0.0.1', pathname: '/docs/' });
  await expect(
    startServer(() => builtSite(project({})), { port: Number(url.port) }),
  ).rejects.toThrow('it is in use');
});
