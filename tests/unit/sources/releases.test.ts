import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInput, readSources } from '../../../src/input/read-sources.ts';
import { originOf } from '../../../src/input/sources/git/clone.ts';
import { splitNotes } from '../../../src/input/sources/release-notes.ts';
import type { Problem } from '../../../src/model/problem.ts';
import type { Reporter } from '../../../src/model/reporter.ts';
import { upgradeGuideAmong } from '../../../src/model/upgrade-guide.ts';
import { compareReleases, latestOf } from '../../../src/model/version.ts';
import { project } from './project.ts';

test('a clone gives its readable tags, and its checkout once that has moved on', async () => {
  const file = 'provider/cmd/pulumi-resource-box/schema.json';
  const schema = (resources: object) =>
    JSON.stringify({ name: 'box', version: '0.0.1', resources });
  const good = schema({ 'box:index:Box': {} });
  const cwd = project({ [file]: good, 'CHANGELOG.md': '## 1.0.0\nFrist.' });
  const env = {
    ...process.env,
    GIT_CONFIG_GLOBAL: join(cwd, 'none'),
    GIT_COMMITTER_DATE: '2024-05-31T10:00:00+02:00',
  };
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd, env });
  git('init', '--quiet');
  git('remote', 'add', 'origin', 'git@example.com:acme/box.git');
  git('add', '.');
  for (const [tag, text] of Object.entries({
    'v1.0.0': good,
    'v1.1.0': '{',
    'v1.2.0': schema({}),
    'v2.0.0': good,
  })) {
    writeFileSync(join(cwd, file), text);
    if (tag === 'v2.0.0') writeFileSync(join(cwd, 'CHANGELOG.md'), '## 1.0.0\nFirst.');
    git('commit', '--quiet', '-am', tag);
    git('tag', tag);
  }
  const warnings: Problem[] = [];
  const reporter = {
    warn: (it: Problem) => warnings.push(it),
    progress: () => undefined,
  } as unknown as Reporter;
  const checkout = { source: '.', relativeTo: cwd, provider: 'box' };
  const sources = [{ ...checkout, git: { tags: 'v*', path: '' } }, checkout];
  const inputs = { sources, providers: [], workDir: project({}) };
  const read = () => readSources(inputs, reporter, (input) => readInput(input, reporter.warn));

  const { releases, problems } = await read();
  expect([problems, releases.map(({ version }) => version)]).toEqual([[], ['1.0.0', '2.0.0']]);
  expect(warnings.filter(({ message }) => message.includes('left out'))).toHaveLength(2);
  expect(releases[0]?.model).toMatchObject({
    date: '2024-05-31T10:00:00+02:00',
    origin: { repository: 'https://example.com/acme/box', ref: 'v1.0.0' },
    notes: { markdown: 'First.', file: 'CHANGELOG.md' },
  });
  git('commit', '--quiet', '--allow-empty', '-m', 'more');
  expect((await read()).releases.map(({ version }) => version)).toEqual(['1.0.0', '2.0.0', 'next']);

  // As in a partial clone. Half a tag would read as the other half removed.
  const id = git('rev-parse', 'v1.0.0:CHANGELOG.md').toString().trim();
  rmSync(join(cwd, '.git/objects', id.slice(0, 2), id.slice(2)));
  inputs.workDir = project({});
  expect((await read()).releases.map(({ version }) => version)).toEqual(['2.0.0', 'next']);
});

test('unreleased work sorts newest, and is not the latest', () => {
  const labels = ['next', '2.0.0', 'main', '1.0.0'];
  expect(labels.toSorted(compareReleases)).toEqual(['1.0.0', '2.0.0', 'main', 'next']);
  expect(latestOf(labels.map((version) => ({ version })))).toEqual({ version: '2.0.0' });
});

test.each([
  ['CHANGELOG.md', '## [Unreleased]\nA\n## [1.0.0] - 2024-01-02\nB', { next: 'A', '1.0.0': 'B' }],
  [
    'CHANGELOG.md',
    '## 1.1.0 (Unreleased)\r\nA\r\n## 1.0.0 (May 1, 2024)\r\nB',
    { next: 'A', '1.0.0': 'B' },
  ],
  ['CHANGELOG.md', '### [1.0.1](u)\n### Fixes\nA\n## Older\nB', { '1.0.1': '### Fixes\nA' }],
  ['CHANGELOG.md', '## v1.0.0\n```\n# 0.9.0\n```', { '1.0.0': '```\n# 0.9.0\n```' }],
  ['CHANGELOG.md', '## 2.0.0\n[#1]\n## 1.0.0\n[#1]: u', { '2.0.0': '[#1]\n\n[#1]: u' }],
  ['HISTORY.md', '1.0.0\n-----\nA', { '1.0.0': 'A' }],
  ['changelogs/v1.2.0.md', 'A', { '1.2.0': 'A' }],
])('finds the notes in %s: %j', (path, text, notes) => {
  expect(Object.fromEntries(splitNotes(path, text))).toEqual(notes);
});

test.each([
  ['https://me:secret@example.com/a/b.git?x', 'https://example.com/a/b'],
  ['ssh://git@example.com:22/a/b.git', 'https://example.com/a/b'],
  ['../b', undefined],
])('the pages of %s are at %s', (address, repository) => {
  expect(originOf(address, 'v1')?.repository).toBe(repository);
});

test.each([
  ['1.9.0', '2.0.0', 'Migrating from v1 to v2'],
  ['2.0.0', '2.1.0', undefined],
  ['1.0.0', '3.1.0', 'Version 3 Upgrade Guide'],
])('the guide from %s to %s is %s', (from, to, expected) => {
  const titles = ['Migrating from v1 to v2', 'Version 3 Upgrade Guide', 'Migrating to S3'];
  const guides = titles.map((title) => ({ title, name: 'guide' }));
  expect(upgradeGuideAmong(guides, from, to)?.title).toBe(expected);
});
