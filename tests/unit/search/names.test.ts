import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Filters, SearchSubject } from '../../../src/query/entry.ts';
import { findNames } from '../../../src/query/find-names.ts';
import { type Manifest, scanner } from '../../../src/query/name-rows.ts';
import { nameFiles } from '../../../src/writers/search/name-files.ts';
import { collectNames } from '../../../src/writers/search/names.ts';
import type { Topic } from '../../../src/writers/search/topic.ts';

function topic(href: string, facts: Partial<SearchSubject> = {}, paths: string[] = []): Topic {
  const [provider = '', name = ''] = href.split('/');
  return {
    subject: { kind: 'resource', name, provider, module: '', href, ...facts },
    members: paths.map((path) => ({
      member: {
        kind: 'property',
        path: path.split('.'),
        isOutput: path.startsWith('status') || undefined,
      },
      isRepeat: false,
    })),
    sections: [],
  };
}

const store = (version: string, superseded?: true) =>
  topic(`ops/Store/${version}`, { module: `ops.example/${version}`, superseded }, [
    'spec',
    'spec.data.valueFrom',
  ]);

const providers: Topic[][] = [];
providers.push([
  topic('mesh/Peering', { token: 'mesh:index/peering:Peering' }, [
    'peeringToken',
    'name',
    'link.name',
  ]),
  topic('mesh/getPeering', { kind: 'function', spellings: { go: 'LookupPeering' } }, [
    'name',
    'peering',
  ]),
  topic('mesh/PeeringName', { kind: 'type' }),
  topic('mesh/ConfigEntryServiceDefaults'),
  topic('mesh/Store'),
  topic('mesh/', { kind: 'overview', name: 'Probe' }),
  topic('mesh/Probe', {}, ['probeResult']),
  topic('mesh/constructor', {}, ['__proto__']),
]);
providers.push([store('v1'), store('v1beta1', true)]);
providers.push([
  topic('net/getZone', { kind: 'function' }, ['ttl']),
  topic('net/Record', {}, ['status.ttl', 'spec.routing.weighted.cache.ttl']),
  topic('net/vpc/folder', { kind: 'module' }),
  topic('net/vpc/overview', { kind: 'overview' }),
  topic('net/vpc/root', { kind: 'module', token: 'root' }, ['cidr']),
  topic('net/vpc/submodule', { kind: 'module', token: 'modules/vpc' }, ['cidr']),
]);
providers.push(
  Array.from({ length: 3000 }, (_, at) => topic(`big/Thing${at}`, {}, ['name', `part${at}.name`])),
);

const unpack = (bytes?: Uint8Array): unknown => JSON.parse(gunzipSync(bytes ?? '').toString());
const names = await Promise.all(providers.map(collectNames));
const files = nameFiles(names, []);

async function find(query: string, filters?: Filters, index = files) {
  const pieces = new Set<string>();
  const scan = scanner(unpack(index.manifest) as Manifest, (file) => {
    pieces.add(file);
    return Promise.resolve(unpack(index.pieces.get(file)));
  });
  const entries = await findNames(
    scan,
    query,
    filters,
    ['mesh', 'ops', 'big'].map((id) => ({ id, name: id })),
  );
  const hrefs = entries.map(
    ({ subject, member }) => subject.href + (member ? `#${member.path.join('.')}` : ''),
  );
  return { hrefs, pieces };
}

describe('the first result', () => {
  test.each([
    ['peering', 'mesh/Peering'],
    ['mesh.Peering', 'mesh/Peering'],
    ['mesh:index/peering:Peering', 'mesh/Peering'],
    ['Probe', 'mesh/Probe'],
    ['peer', 'mesh/Peering'],
    ['get_peering', 'mesh/getPeering'],
    ['LookupPeering', 'mesh/getPeering'],
    ['token', 'mesh/Peering#peeringToken'],
    ['peering_token', 'mesh/Peering#peeringToken'],
    ['PeeringToken', 'mesh/Peering#peeringToken'],
    ['Peering.name', 'mesh/Peering#name'],
    ['Peering.link.name', 'mesh/Peering#link.name'],
    ['Peering.peeringT', 'mesh/Peering#peeringToken'],
    ['Pering.link.name', 'mesh/Peering#link.name'],
    ['PeeringName', 'mesh/PeeringName'],
    ['service defaults', 'mesh/ConfigEntryServiceDefaults'],
    ['config defaults', 'mesh/ConfigEntryServiceDefaults'],
    ['ops.Store', 'ops/Store/v1'],
    ['ops.example/v1beta1 Store', 'ops/Store/v1beta1'],
    ['Store v1beta1', 'ops/Store/v1beta1'],
    ['spec.data[0].value_from', 'ops/Store/v1#spec.data.valueFrom'],
    ['Thing2999.name', 'big/Thing2999#name'],
    ['part2999.name', 'big/Thing2999#part2999.name'],
    ['constructor.__proto__', 'mesh/constructor#__proto__'],
    ['PeeringArgs', 'mesh/Peering'],
    ['PeeringNameArgsDict', 'mesh/PeeringName'],
    ['PeeringNameArrayInput', 'mesh/PeeringName'],
    ['PeeringArgs.link.name', 'mesh/Peering#link.name'],
    ['mesh.NewPeering', 'mesh/Peering'],
    ['get_peering_output', 'mesh/getPeering'],
    ['LookupPeeringResult', 'mesh/getPeering'],
    ['acme_ops.Store', 'ops/Store/v1'],
    ['Acme.Mesh.Inputs.PeeringNameArgs', 'mesh/PeeringName'],
    ['mesh_store', 'mesh/Store'],
    ['mesh_config_entry_service_defaults', 'mesh/ConfigEntryServiceDefaults'],
    ['kind: Peering', 'mesh/Peering'],
    ['qqqq', undefined],
    ['.:/', undefined],
  ])('of %s is %s', async (query, href) => {
    expect((await find(query)).hrefs[0]).toBe(href);
  });

  test('survives a typo anywhere', async () => {
    const name = 'configentryservicedefaults';
    const edits = fc.constantFrom<(a: string, b: string) => string>(
      (_, b) => b,
      (_, b) => `x${b}`,
      (a, b) => `x${a}${b}`,
      (a, b) => b + a,
    );
    const finds = fc.asyncProperty(fc.nat(name.length - 1), edits, async (at, edit) => {
      const typed =
        name.slice(0, at) + edit(name.charAt(at), name.charAt(at + 1)) + name.slice(at + 2);
      expect((await find(typed)).hrefs[0]).toBe('mesh/ConfigEntryServiceDefaults');
    });
    await fc.assert(finds, { seed: 1, numRuns: 30 });
  });
});

test('a name without its decorations comes just below an exact match', async () => {
  expect((await find('ProbeResult')).hrefs).toEqual([
    'mesh/Probe#probeResult',
    'mesh/Probe',
    'mesh/',
  ]);
});

test('a property shows once for all API versions', async () => {
  expect((await find('valueFrom')).hrefs).toEqual(['ops/Store/v1#spec.data.valueFrom']);
});

test('a kind shows once, in the version that is named or else preferred', async () => {
  expect((await find('Store', { provider: 'ops' })).hrefs).toEqual(['ops/Store/v1']);
  expect((await find('v1beta1 Store')).hrefs).toEqual(['ops/Store/v1beta1']);
});

test('what one would write comes before what one would read, unless a path says which', async () => {
  expect((await find('ttl')).hrefs[0]).toBe('net/Record#spec.routing.weighted.cache.ttl');
  expect((await find('status.ttl')).hrefs[0]).toBe('net/Record#status.ttl');
  expect((await find('getZone.ttl')).hrefs[0]).toBe('net/getZone#ttl');
});

test('a Terraform module ranks as a component, and not as the page of a folder', async () => {
  const modules = ['net/vpc/root', 'net/vpc/submodule'];
  expect((await find('vpc')).hrefs).toEqual([...modules, 'net/vpc/overview', 'net/vpc/folder']);
  expect((await find('vpc', { kind: 'module' })).hrefs).toEqual([...modules, 'net/vpc/folder']);
  expect((await find('cidr')).hrefs).toEqual(modules.map((href) => `${href}#cidr`));
});

test('filters narrow by provider and kind', async () => {
  expect((await find('store', { provider: 'mesh' })).hrefs).toEqual(['mesh/Store']);
  expect((await find('peering', { kind: 'function' })).hrefs).toEqual(['mesh/getPeering']);
});

test('a query reads few of the pieces, even when it fits thousands of names', async () => {
  expect(files.pieces.size).toBeGreaterThan(20);
  expect((await find('thing')).pieces.size).toBeLessThan(8);
});

test('a manifest that would be long lists lists of pieces, and finds the same', async () => {
  const nested = nameFiles(names, [], { mostListed: 10 });
  const listed = ({ manifest }: typeof files) => (unpack(manifest) as Manifest).pieces.length;
  expect(listed(nested)).toBeLessThan(listed(files) / 4);
  for (const query of ['peering', 'thing', 'Thing2999.name', 'part1500', 'Pering', 'zzz'])
    expect((await find(query, {}, nested)).hrefs).toEqual((await find(query)).hrefs);
});

test('one more symbol leaves most pieces as they were', async () => {
  const added = await collectNames([topic('big/Anvil', {}, ['weight'])]);
  const { pieces } = nameFiles([added, ...names], []);
  const changed = [...pieces.keys()].filter((file) => !files.pieces.has(file));
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.length).toBeLessThan(pieces.size / 4);
});
