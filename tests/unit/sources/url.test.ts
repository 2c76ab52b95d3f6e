import type { RequestListener } from 'node:http';
import { describe, expect, it } from 'vitest';
import { tgz } from './archives.ts';
import { open } from './open.ts';
import { project, workFiles } from './project.ts';
import { serve, serveFiles, setEnvironment } from './server.ts';

describe('a URL', () => {
  it.each([
    ['/v1/a.json', '{}', '@ a.json'],
    ['/v1.2.0/cmd/a b.json', '{}', '@v1.2.0 a b.json'],
    ['/a.tgz', tgz({ 'top/b.json': '{}' }), '@ b.json'],
    ['/tarball/main', tgz({ 'top/b.json': '{}' }), '@ b.json'],
  ])('reads %s', async (path, body, layout) => {
    const { url } = await serveFiles(new Map([[path, body]]));
    expect(await open(project({}), url + path)).toMatchObject({ layout: [layout], texts: ['{}'] });
  });

  it('downloads only what changed, and works offline with a warning', async () => {
    let [text, downloads] = ['1', 0];
    const server = await serve(({ headers }, response) => {
      if (headers['if-none-match'] === `"${text}"`) return void response.writeHead(304).end();
      downloads++;
      response.writeHead(200, { etag: `"${text}"` }).end(text);
    });
    const root = project({});
    const read = () => open(root, `${server.url}/a.json`);
    await read();
    expect([(await read()).texts, downloads]).toEqual([['1'], 1]);
    text = '2';
    expect(await read()).toMatchObject({ texts: ['2'], warnings: [] });
    server.stop();
    expect(await read()).toMatchObject({
      texts: ['2'],
      warnings: [expect.stringMatching(/earlier copy.*ECONNREFUSED/)],
    });
  });

  it('gives credentials to their server alone', async () => {
    const store = await serveFiles(new Map([['/b', '{}']]));
    const front = await serve((_, response) => {
      response.writeHead(302, { location: `${store.url}/b` }).end();
    });
    const root = project({});
    const result = await open(root, `http://me:secret%21@${front.host}/a.json?token=secret`);
    expect(result.texts).toEqual(['{}']);
    expect(front.requests[0]?.headers.authorization).toBe(`Basic ${btoa('me:secret!')}`);
    expect(store.requests[0]?.headers).not.toHaveProperty('authorization');
    expect(JSON.stringify(result) + workFiles(root)).not.toContain('secret');
  });

  it("goes through the user's proxy", async () => {
    const origin = await serve((_, response) => response.end('direct'));
    const proxy = await serve((request, response) => response.end(request.url));
    setEnvironment({ http_proxy: proxy.url, no_proxy: '', NO_PROXY: '' });
    const source = `${origin.url}/a.json`;
    expect((await open(project({}), source)).texts).toEqual([source]);
  });

  it.each<[string, RequestListener]>([
    ['404 Not Found', (_, response) => response.writeHead(404).end()],
    ['503 Service Unavailable', (_, response) => response.writeHead(503).end()],
    ['redirect count', (_, response) => response.writeHead(302, { location: '/' }).end()],
    ['closed', (_, response) => response.write('{', () => response.destroy())],
    [
      'limit of 2,000 MB',
      (_, response) => response.writeHead(200, { 'content-length': 3e9 }).write('{'),
    ],
  ])('names the source and the cause, and caches nothing: %s', async (cause, listener) => {
    const { host, url } = await serve(listener);
    const root = project({});
    const failure = open(root, `http://me:secret@${host}/a.json?token=secret`);
    await expect(failure).rejects.toThrow(new RegExp(`^${url}/a.json: .*${cause}`));
    await expect(failure).rejects.not.toThrow('secret');
    expect(workFiles(root)).toBe('');
  });

  it('does not quote one that is not valid', async () => {
    await expect(open(project({}), 'http://me:sec/ret@127.0.0.1/')).rejects.toThrow(
      /^A source is not a valid URL/,
    );
  });
});
