import { expect, onTestFinished, test, vi } from 'vitest';
import { writeFiles } from '../../../src/build/folders.ts';
import { loadCatalog } from '../../../src/build/plan/catalog.ts';
import { planSite } from '../../../src/build/plan/index.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { project, schema } from '../sources/project.ts';

const net = (...names: string[]) =>
  schema('net', {
    version: '2.0.0',
    resources: Object.fromEntries(names.map((name) => [`net:index:${name}`, {}])),
  });
const appUsing = (name: string, description = '') => {
  const $ref = `/net/v2.0.0/schema.json#/resources/net:index:${name}`;
  const resources = { 'app:index:App': { description, inputProperties: { net: { $ref } } } };
  return schema('app', { version: '1.0.0', resources });
};

async function linksIn(dir: string): Promise<string[]> {
  const reporter = { progress: () => undefined, warn: () => undefined };
  const settings = resolveSettings({}, reporter.warn, dir);
  const { units } = await planSite(await loadCatalog(settings, reporter), settings, reporter);
  return units.flatMap((unit) =>
    unit.kind === 'release' ? unit.input.externalLinks.map(([, href]) => href) : [],
  );
}

const link = '/net/2.0.0/resources/Link/';

test.each<[string, Record<string, string>, string[], boolean]>([
  ['nothing', {}, [link], false],
  ['the words around it', { 'schemas/app/schema.json': appUsing('Link', 'New.') }, [link], false],
  [
    'what it names',
    { 'schemas/app/schema.json': appUsing('Port') },
    ['/net/2.0.0/resources/Port/'],
    true,
  ],
  ['the other provider', { 'schemas/net/schema.json': net('Port') }, [], true],
  ['what is hidden', { 'provdoc.yaml': 'providers: { net: { hide: [Link] } }' }, [], true],
  ['the base', { 'provdoc.yaml': 'base: /docs/' }, [`/docs${link}`], true],
])('a link to another provider, after a change of %s', async (_, files, links, isLookedUp) => {
  const dir = project({
    'schemas/app/schema.json': appUsing('Link'),
    'schemas/net/schema.json': net('Link', 'Port'),
  });
  expect(await linksIn(dir)).toEqual([link]);
  writeFiles(dir, Object.entries(files));
  const lookUp = vi.spyOn(ReleaseRoutes.prototype, 'hrefOfExternal');
  onTestFinished(() => lookUp.mockRestore());
  expect([await linksIn(dir), lookUp.mock.calls.length > 0]).toEqual([links, isLookedUp]);
});
