import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { openSearch, type Search } from '../../../src/build/look-up/search.ts';
import type { Reporter } from '../../../src/model/reporter.ts';
import { Workspace } from '../../support/provdoc.ts';

const text = (description: string) => ({ type: 'string', description });
const schema = {
  name: 'demo',
  version: '1.0.0',
  resources: {
    'demo:index:LoadBalancer': { description: 'Spreads traffic.' },
    'demo:index:Firewall': { description: 'Guards a network.' },
    'demo:index:Server': {
      description: 'A machine. Create it before its load balancer.',
      inputProperties: { balancerId: text('The load balancer to create it behind.') },
    },
    'demo:index:OnCall': {
      description: 'Sends alerts.',
      inputProperties: { maxAlerts: text('The most alerts.'), slack: text('A channel.') },
    },
  },
  functions: { 'demo:index:getLoadBalancer': { description: 'Spreads traffic.' } },
};

const workspace = new Workspace();
let search: Search;
beforeAll(async () => {
  writeFileSync(join(workspace.dir, 'schema.json'), JSON.stringify(schema));
  const reporter: Reporter = { progress: () => undefined, warn: () => undefined };
  search = await openSearch(
    await openLibrary({ sources: ['schema.json'] }, reporter, workspace.dir),
  );
});
afterAll(() => workspace.remove());

test.each([
  ['create load balancer', 'resources/LoadBalancer/'],
  ['find a load balancer', 'functions/getLoadBalancer/'],
  ['open a port in the firewall', 'resources/Firewall/'],
  ['send alerts to slack', 'resources/OnCall/#slack'],
])('%j leads to %s, and to no page twice', async (task, address) => {
  const urls = (await search(task)).map(({ url }) => url);
  expect(urls[0]).toBe(`/demo/latest/${address}`);
  expect(new Set(urls.map((url) => url.split('#')[0])).size).toBe(urls.length);
});

test.each(['"open a port in the firewall"', 'bake a cake', 'how do I'])(
  '%j finds nothing',
  async (query) => {
    expect(await search(query)).toEqual([]);
  },
);
