import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { compareSources } from '../../../src/build/compare-sources.ts';
import { diffReport } from '../../../src/document/report/index.ts';
import { changedPins } from '../../../src/input/pins/changes.ts';
import { findPins } from '../../../src/input/pins/find.ts';
import type { Pin } from '../../../src/input/pins/pin.ts';
import { readSource, withContext } from '../../../src/input/read-sources.ts';
import type { Reporter } from '../../../src/model/reporter.ts';
import { boxChart } from '../../support/box-chart.ts';
import { open } from './open.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

const reporter = (warnings: string[] = []) =>
  ({ warn: ({ message }) => void warnings.push(message), progress: () => undefined }) as Pick<
    Reporter,
    'warn' | 'progress'
  > as Reporter;

const release = (spec: string) =>
  `apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: box}\nspec: ${spec}\n---\n`;
const source = (kind: string, spec: string) =>
  `apiVersion: source.toolkit.fluxcd.io/v1\nkind: ${kind}\nmetadata: {name: acme}\nspec: ${spec}\n---\n`;
const inflated = (name: string, version: string) =>
  `helmCharts: [{name: ${name}, repo: "https://charts.test", version: "${version}"}]`;
const call = (body: string) => `module "a" {\n${body}\n}`;

test.each([
  [
    'a/flux.yaml',
    release(
      '{chart: {spec: {chart: box, version: 1.0.0, sourceRef: {kind: HelmRepository, name: acme}}}}',
    ) +
      release('{chart: {spec: {version: 2.0.0}}}') +
      source('HelmRepository', '{url: "https://charts.test/"}'),
    ['helm:https://charts.test/box@1.0.0', 'helm:https://charts.test/box@2.0.0'],
  ],
  [
    'flux.yaml',
    release('{chartRef: {kind: OCIRepository, name: acme}}') +
      source('OCIRepository', '{url: "oci://r.test/box", ref: {tag: 1.0.0}}'),
    ['oci://r.test/box:1.0.0'],
  ],
  [
    'app.yaml',
    'apiVersion: argoproj.io/v1alpha1\nkind: Application\nspec: {sources: [{chart: box, repoURL: r.test/c, targetRevision: v1.0.0}, {path: x}]}',
    ['oci://r.test/c/box:v1.0.0'],
  ],
  [
    'helmfile.yaml',
    'repositories: [{name: a, url: "https://charts.test"}]\nreleases: [{chart: a/box, version: 1.0.0}, {chart: ./own}]',
    ['helm:https://charts.test/box@1.0.0'],
  ],
  [
    'Chart.yaml',
    'dependencies: [{name: box, repository: "oci://r.test", version: 1.0.0}, {name: own}]',
    ['oci://r.test/box:1.0.0'],
  ],
  ['kustomization.yaml', inflated('box', '^1.0.0'), ['It is not pinned to one version.']],
  [
    'main.tf',
    call('source = "acme/net/aws//modules/x"\nversion = "= 1.0.0"'),
    ['module:acme/net/aws@1.0.0'],
  ],
  [
    'main.tf',
    call('source = "git::https://git.test/net.git?ref=v1.0.0"'),
    ['https://git.test/net.git'],
  ],
  [
    'main.tf',
    call('source = "git::https://git.test/net.git?ref=--upload-pack"'),
    ['It names no tag.'],
  ],
  ['main.tf', call('source = "./net"'), []],
  [
    'a/b/.terraform.lock.hcl',
    'provider "r.test/acme/box" {\nversion = "1.0.0"\n}',
    ['terraform:r.test/acme/box@1.0.0'],
  ],
  [
    'app/Pulumi.yaml',
    'runtime: go',
    ['Pinned providers are read only from Node.js and Python projects.'],
  ],
  ['kustomization.yaml', 'helmCharts: [', ['This is not valid YAML.']],
])('finds the pins of %s (%#)', async (file, text, expected) => {
  const root = project({ [file]: text });
  const pins = await withContext(join(root, '.provdoc'), reporter(), (context) =>
    findPins({ source: 'pins:.', relativeTo: root }, context),
  );
  expect(pins.map(({ from }) => ('source' in from ? from.source : from.reason))).toEqual(expected);
});

test.each([
  ['a1 b1', 'a2 b1', ['1>2']],
  ['a1 b2', 'a2 b2', ['1>2']],
  ['a1 b2', 'a2 b3', ['1>2', '2>3']],
  ['a1', 'b1 c1', []],
  ['a1', 'b2', ['1>2']],
  ['a1 b2', 'b2', []],
  ['', 'a1', ['>1']],
  ['a1', '', ['1>']],
])('pairs the pins of "%s" and "%s"', (olds, news, expected) => {
  const pins = (text: string) =>
    [...text.matchAll(/(\w)(\d)/g)].map(([, file = '', version = '']): Pin => ({
      id: 'box',
      file,
      version,
      from: { source: '' },
    }));
  const changes = changedPins(pins(olds), pins(news));
  expect(
    changes.map(({ before, after }) => `${before?.version ?? ''}>${after?.version ?? ''}`),
  ).toEqual(expected);
});

test.each([
  'helm:https://charts.test/--help@1.0.0',
  'oci://r.test/box:latest',
  'module:-a/b/c@1.0.0',
  'module:a/b/c@~>1',
])('refuses %s', async (written) => {
  await expect(open(project({}), written)).rejects.toThrow('exact version');
});

test('follows a chart to another repository', () => {
  const at = (id: string): Pin => ({ id, file: 'a', version: '1', from: { source: '' } });
  const [before, after] = [at('https://charts.test/box'), at('oci://r.test/box')];
  expect(changedPins([before], [after])).toEqual([{ before, after }]);
});

/** A repository whose `helm` has two versions of one chart, and notes what it is asked for. */
function repository(files: Record<string, string>) {
  const root = project({
    '.bin/helm': `#!/bin/sh
[ "$1" = pull ] || exit 1
here=$(dirname "$0") version=\${2#*=}
echo "$6 $version" >> "$here/asked"; cp "$here/$6-$version.tgz" "\${3#*=}"`,
    '.bin/asked': '',
    '.bin/box-1.0.0.tgz': boxChart('1.0.0', 'size'),
    '.bin/box-2.0.0.tgz': boxChart('2.0.0', 'volume'),
    ...files,
  });
  chmodSync(join(root, '.bin/helm'), 0o755);
  setEnvironment({ PATH: [join(root, '.bin'), process.env.PATH].join(delimiter) });
  return {
    root,
    asked: () => readFileSync(join(root, '.bin/asked'), 'utf8').trim().split('\n').sort(),
  };
}

test('gives each pinned version, and warns of what it cannot get', async () => {
  const { root } = repository({
    'a/kustomization.yaml': inflated('box', '1.0.0'),
    'b/kustomization.yaml': inflated('box', '2.0.0'),
    'c/kustomization.yaml': inflated('gone', '1.0.0'),
  });
  const warnings: string[] = [];
  const releases = await readSource('pins:.', reporter(warnings), { cwd: root });
  expect(releases.map((it) => `${it.provider} ${it.version}`)).toEqual(['box 1.0.0', 'box 2.0.0']);
  expect(warnings).toEqual([expect.stringContaining('gone 1.0.0 is not checked')]);
});

test('compares only the pins that changed since a branch', async () => {
  const { root, asked } = repository({
    'a/kustomization.yaml': inflated('box', '1.0.0'),
    'b/kustomization.yaml': inflated('gone', '1.0.0'),
    'c/kustomization.yaml': inflated('loose', '1.x'),
  });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
    });
  git('init', '--quiet', '--initial-branch=main');
  git('add', 'a', 'b', 'c');
  git('commit', '--quiet', '--message=Pin');
  const compare = (usedIn?: string[]) =>
    compareSources('pins:git:.#main', 'pins:.', reporter(), { cwd: root, usedIn });
  expect(await compare(['.'])).toMatchObject({ comparisons: [], unread: [] });
  expect(diffReport([]).blocks).toMatchObject([
    { verdict: 'No pin is new or has another version.' },
  ]);

  writeFileSync(join(root, 'a/kustomization.yaml'), inflated('box', '2.0.0'));
  writeFileSync(join(root, 'c/kustomization.yaml'), inflated('loose', '2.x'));
  const { comparisons, unread } = await compare();
  expect(comparisons).toMatchObject([{ provider: 'box', from: '1.0.0', to: '2.0.0' }]);
  expect(comparisons[0]?.changes.map(({ severity }) => severity)).toContain('breaking');
  expect(unread).toMatchObject([{ file: 'c/kustomization.yaml' }]);
  await compare();
  expect(asked()).toEqual(['box 1.0.0', 'box 2.0.0']);
});

test('does not call a pin gone when only the query of its source changes', () => {
  const [before, after] = ['1', '2'].map((ref) => ({
    id: `hg::https://hg.test/net?ref=${ref}`,
    version: '',
    file: 'main.tf',
    from: { reason: 'Unknown.' },
  }));
  expect(changedPins([before], [after])).toEqual([{ before: undefined, after }]);
});
