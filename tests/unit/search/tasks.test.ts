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
      description: 'A machine. Create load balancer rules before it.',
      inputProperties: { balancerId: text('The load balancer to create it behind.') },
    },
    'demo:index:BranchProtection': { description: 'Guards a branch.' },
    'demo:index:Disk': { inputProperties: { deletionProtection: text('Keeps it.') } },
    'demo:index:Session': {
      description: 'The result of a login.',
      properties: { expiry: text('When it ends.') },
    },
    'demo:index:Cert': {
      description:
        'Proves who you are.\n\n## Example Usage\n\n### Wildcard domain\n\n```typescript\nnew demo.Cert("a");\n```',
      properties: { renewalDate: text('When the renewal is due.') },
    },
    'demo:index:Replica': { description: 'A read-only copy.' },
    'demo:index:Log': {
      description: 'Holds lines.',
      inputProperties: { retention: { $ref: '#/types/demo:index:Retention' } },
    },
    'demo:index:OnCall': {
      description: 'Sends alerts.',
      inputProperties: { maxAlerts: text('The most alerts.'), slack: text('A channel.') },
    },
  },
  provider: { inputProperties: { region: text('Where it runs.') } },
  description: 'A demo. Set DEMO_DEBUG to see its requests.\n\n```sh\nexport DEMOUSER=me\n```',
  config: {
    variables: {
      addAddressToEnv: text('Whether `DEMO_ADDR` is set for other programs.'),
      address: text('May be set via the `DEMO_ADDR` environment variable.'),
      region: text('Where it runs.'),
      firewall: text('Whether to go through one.'),
      user: text('Who signs the requests.'),
      key: { type: 'string', defaultInfo: { environment: ['DEMO_SESSION'] } },
      file: text('Holds JSON. Defaults to the DEMOCONFIG environment variable.'),
    },
  },
  types: {
    'demo:index:Retention': { type: 'object', properties: { expiry: text('A date.') } },
    'demo:balancer:Weights': { type: 'object', properties: { share: text('A part.') } },
  },
  functions: {
    'demo:index:getReplica': { description: 'A read-only copy.' },
    'demo:index:getLoadBalancer': { description: 'Spreads traffic.' },
  },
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
  ['send alerst to slack', 'resources/OnCall/#slack'],
  ['set up renewal of a cert', 'resources/Cert/'],
  ['get the renewal of a cert', 'resources/Cert/#renewalDate'],
  ['use a wildcard for my domain', 'resources/Cert/#wildcard-domain'],
  ['read only replica', 'resources/Replica/'],
  ['how do I log in', 'resources/Session/'],
  ['turn on deletion protecton for a disk', 'resources/Disk/#deletionProtection'],
])('%j leads to %s, and to no page twice', async (task, address) => {
  const urls = (await search(task)).map(({ url }) => url);
  expect(urls[0]).toBe(`/demo/latest/${address}`);
  expect(new Set(urls.map((url) => url.split('#')[0])).size).toBe(urls.length);
});

const addressesFor = async (query: string) =>
  (await search(query)).map(({ url }) => url.replace('/demo/latest/', ''));

test('a phrase follows the page that a short task names, and leads when it is long', async () => {
  expect((await addressesFor('create load balancer'))[1]).toBe('resources/Server/');
  expect((await addressesFor('load balancer rules before it'))[0]).toBe('resources/Server/');
});

test.each([
  ['DEMO_ADDR', '#address'],
  ['$DEMO_ADDR', '#address'],
  ['DEMO_SESSION', '#key'],
  ['DEMOCONFIG', '#file'],
  ['DEMOUSER', '#user'],
  ['DEMO_FIREWALL', '#firewall'],
  ['DEMO_DEBUG', ''],
  ['demo_session', 'resources/Session/'],
])('the variable %s leads to %j first, and to no place twice', async (variable, address) => {
  const addresses = await addressesFor(variable);
  expect(addresses[0]).toBe(address);
  expect(addresses).toEqual([...new Set(addresses)]);
});

test.each(['protecton', 'Protecton', 'prtoection'])(
  '%s finds the names that hold the word',
  async (typo) => {
    expect(await addressesFor(typo)).toEqual([
      'resources/BranchProtection/',
      'resources/Disk/#deletionProtection',
    ]);
  },
);

test('an input comes before a shallower output, and each once for its name and its text', async () => {
  expect(await addressesFor('expiry')).toEqual([
    'resources/Log/#retention.expiry',
    'resources/Session/#expiry',
  ]);
});

test('a setting shows once, though two pages list it', async () => {
  expect(await addressesFor('region')).toEqual(['#region']);
});

test('a module of types alone is not found', async () => {
  expect(await addressesFor('Balancer')).not.toContain('modules/balancer/');
  expect(await addressesFor('Weights')).toEqual([expect.stringContaining('modules/balancer/')]);
});

test.each(['"open a port in the firewall"', 'bake a cake', 'wash the dish', 'how do I'])(
  '%j finds nothing',
  async (query) => {
    expect(await search(query)).toEqual([]);
  },
);
