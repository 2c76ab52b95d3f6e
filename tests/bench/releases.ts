// A site of a real provider's consecutive releases.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { digestOf } from '../../src/build/cache/work-files.ts';
import { installed, toolsDir } from '../judges/tools.ts';
import { type Bench, commandAt } from './bench.ts';
import { ratio, showSize, type Size, sizeOf } from './measure.ts';

const count = 30;
const stableTag = /^v\d+\.\d+\.\d+$/;
const schemaPath = /^provider\/cmd\/pulumi-resource-[^/]+\/schema\.json$/m;

/** A URL is cloned once, so later runs measure the same releases. */
async function cloneOf(repository: string): Promise<string> {
  if (existsSync(repository)) return repository;
  return installed(
    toolsDir,
    `clone-${repository}`,
    (dir) => execa`git clone --bare --filter=blob:none ${repository} ${dir}`,
  );
}

/** A folder with the schema of each of the last stable tags, oldest first. */
async function lastReleases(repository: string, dir: string): Promise<string[]> {
  const git = execa({ cwd: await cloneOf(repository) });
  const { stdout } = await git({ lines: true })`git tag --sort=version:refname`;
  const tags = stdout.filter((tag) => stableTag.test(tag)).slice(-count);
  if (tags.length < count) throw new Error(`${repository} has only ${tags.length} stable tags.`);
  for (const tag of tags) {
    const files = await git`git ls-tree -r --name-only ${tag} provider/cmd`;
    const [schema] = schemaPath.exec(files.stdout) ?? [];
    if (!schema) throw new Error(`${repository} has no Pulumi schema at ${tag}.`);
    mkdirSync(join(dir, tag));
    writeFileSync(join(dir, tag, 'schema.json'), (await git`git show ${tag}:${schema}`).stdout);
  }
  return tags.map((tag) => join(dir, tag));
}

/** A commit always gives the same site for the same schemas, so its size is kept. */
async function sizeAt(bench: Bench, commit: string, releases: string[]): Promise<Size> {
  const schemas = releases.map((dir) => digestOf(readFileSync(join(dir, 'schema.json'))));
  const name = `size-${commit}-${digestOf(schemas.join())}`;
  const kept = await installed(toolsDir, name, async (dir) => {
    const cwd = bench.fresh('earlier');
    await execa(process.execPath, [await commandAt(commit), 'build', ...releases], { cwd });
    writeFileSync(join(dir, 'size.json'), JSON.stringify(sizeOf(join(cwd, 'dist'))));
  });
  return JSON.parse(readFileSync(join(kept, 'size.json'), 'utf8')) as Size;
}

export async function manyReleases(bench: Bench, repository: string, commit: string) {
  const releases = await lastReleases(repository, bench.fresh('tags'));
  const earlier = await sizeAt(bench, commit, releases);
  const [newest, all, added] = await bench.inTurn(
    () => bench.provdoc(bench.fresh('newest'), 'build', ...releases.slice(-1)),
    () => bench.provdoc(bench.fresh('all'), 'build', ...releases),
    async () => {
      const cwd = bench.fresh('added');
      await bench.provdoc(cwd, 'build', ...releases.slice(0, -1));
      return bench.provdoc(cwd, 'build', ...releases);
    },
  );
  const [alone, size] = ['newest', 'all'].map((name) => sizeOf(join(bench.dir, name, 'dist')));
  bench.compare(`${count} releases, cold`, all, 'the newest alone', newest);
  bench.compare(`Adding the last to ${count - 1}`, added, 'the newest alone', newest);
  for (const [label, other] of [
    ['the newest alone', alone],
    [`commit ${commit}`, earlier],
  ] as const)
    bench.row(
      `${count} releases, size`,
      `${ratio(size.bytes, other.bytes)} ${label}`,
      `${showSize(size)} against ${showSize(other)}`,
    );
}
