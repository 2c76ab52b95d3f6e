import path from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import type { Change } from '../../src/diff/change.ts';
import { diffReleases } from '../../src/diff/index.ts';
import type { Release } from '../../src/model/release.ts';
import { isCandidateFile, readReleases } from '../../src/input/readers/index.ts';
import { withSourceContext } from '../../src/input/sources/context.ts';
import { openSource } from '../../src/input/sources/index.ts';
import { corpusDir } from '../support/corpus.ts';
import { Workspace } from '../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

/** A path in the corpus, or a package. */
function read(name: string): Promise<Release> {
  const source = name.includes(':') ? name : path.join(corpusDir, name);
  const ignore = () => undefined;
  const options = { workDir: workspace.dir, onDownload: ignore, isCandidateFile, warn: ignore };
  return withSourceContext(options, async (context) => {
    const opened = await openSource({ source, relativeTo: workspace.dir }, context);
    const [release] = opened.flatMap(({ files }) => readReleases(files, ignore));
    return release ?? expect.fail(`${source} gave no release.`);
  });
}

async function upgrade(provider: string, from: string, to: string): Promise<Change[]> {
  return diffReleases(await read(`${provider}/${from}`), await read(`${provider}/${to}`));
}

const line = ({ severity, kind, subject, path }: Change) =>
  `${severity} ${kind} ${subject.name} ${path ?? ''}`.trim();

const beyondDocs = (changes: Change[]) => changes.filter((it) => it.severity !== 'docs').map(line);

describe('upgrades', { timeout: 60_000 }, () => {
  it('consul 3.11.3 changes only documentation', async () => {
    const changes = await upgrade('pulumi/consul', '3.11.1', '3.11.3');
    expect(beyondDocs(changes)).toEqual([]);
    expect(changes.map(line)).toEqual(
      expect.arrayContaining([
        'docs description-changed ConfigEntryServiceDefaultsUpstreamConfigDefault protocol',
        'docs deprecation-changed KeysKey name',
        'docs example-changed Peering',
      ]),
    );
    const namespace = changes.filter(
      (it) => line(it) === 'docs description-changed ConfigEntryServiceDefaults namespace',
    );
    expect(namespace).toMatchObject([{ lists: ['inputs', 'outputs', 'state'] }]);
  });

  it('cpln 0.0.62 removes the placeholder attributes', async () => {
    const changes = await upgrade('pulumi/cpln', '0.0.57', '0.0.62');
    const removals = changes.filter(({ path }) => path === 'placeholderAttribute');
    expect(new Set(removals.map(({ severity, kind }) => `${severity} ${kind}`))).toEqual(
      new Set(['breaking property-removed']),
    );
    expect(removals.filter(({ reaches }) => !reaches?.length)).toEqual([]);
  });

  it('config-connector 1.127.0 adds an observed state with its destroy time', async () => {
    const changes = await upgrade('crd/config-connector', '1.125.0', '1.127.0');
    expect(changes.map(line)).toContain(
      'compatible property-added SecretManagerSecretVersion status.observedState.scheduledDestroyTime',
    );
  });

  it('helm 3.1.2 turns the set block into an attribute', async () => {
    const changes = await upgrade('terraform/helm', '2.17.0', '3.1.2');
    expect(changes.map(line)).toContain('breaking nesting-changed helm_release set');
  });

  it('terraform random 3.9.0 only adds symbols', async () => {
    const changes = await upgrade('terraform/random', '3.6.3', '3.9.0');
    expect(beyondDocs(changes).filter((it) => !it.includes('symbol-added'))).toEqual([]);
  });
});

describe('one release in two formats', { timeout: 120_000 }, () => {
  it.each([
    ['pulumi/consul/3.15.1', 'npm:@pulumi/consul@3.15.1'],
    ['pulumi/consul/3.15.1', 'pypi:pulumi-consul==3.15.1'],
    ['npm:@pulumi/consul@3.15.1', 'pypi:pulumi-consul==3.15.1'],
    ['pulumi/command/1.2.1', 'npm:@pulumi/command@1.2.1'],
    ['pulumi/command/1.2.1', 'pypi:pulumi-command==1.2.1'],
  ])('%s and %s differ in documentation at most', async (first, second) => {
    const [left, right] = [await read(first), await read(second)];
    expect(beyondDocs(diffReleases(left, right))).toEqual([]);
    expect(beyondDocs(diffReleases(right, left))).toEqual([]);
  });

  it.each([
    ['cluster-external-secret.d.ts', 'external-secrets/0.11.0'],
    ['secret-manager-secret-version.d.ts', 'config-connector/1.127.0'],
  ])('%s does not differ from its kind in %s', async (file, folder) => {
    const [declared, defined] = [
      await read(`sdk-excerpts/cdktf/${file}`),
      await read(`crd/${folder}`),
    ];
    const ofKind = (changes: Change[]) =>
      changes.filter(({ subject }) => subject.name === declared.symbols[0]?.name).map(line);
    expect(ofKind(diffReleases(declared, defined))).toEqual([]);
    expect(ofKind(diffReleases(defined, declared))).toEqual([]);
  });
});
