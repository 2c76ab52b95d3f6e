import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { explain } from '../../../src/build/look-up/explain.ts';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { Shelf } from '../../../src/build/look-up/shelf.ts';
import { terminalText } from '../../../src/writers/terminal/index.ts';
import { sampleOperator } from '../../support/provdoc.ts';
import { type Kubectl, serverPackages, withApiServer } from '../api-server.ts';
import { definitionsIn, install, manifestsBelow, writeDefinitions } from '../definitions.ts';
import { condaPrefix, toolsDir } from '../tools.ts';
import { fieldsIn, isAddedByServer, omissionsOf } from './kubectl-fields.ts';

const program = new Command('npm run verify:explain --')
  .description('Check that `provdoc explain` says of each field what `kubectl explain` says.')
  .argument('[folders...]', 'each holds the CRDs of one operator', [sampleOperator])
  .parse();
const [folders] = program.processedArgs as [string[]];

const bin = join(await condaPrefix(toolsDir, serverPackages), 'bin');
for (const folder of folders) {
  const dir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
  try {
    await withApiServer(bin, dir, (kubectl) => judge(resolve(folder), dir, kubectl));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function judge(folder: string, dir: string, kubectl: Kubectl): Promise<void> {
  const definitions = definitionsIn(manifestsBelow(folder));
  await install(kubectl, writeDefinitions(dir, definitions));
  const reporter = { progress: () => undefined, warn: () => undefined };
  const shelf = new Shelf(await openLibrary({ sources: [folder] }, reporter, dir));
  const ourText = async (name: string) =>
    terminalText(await explain(shelf, name, {}), { width: 100, clean: String });

  // The server publishes a CRD's schema a moment after it has established the CRD.
  async function theirText(name: string, apiVersion: string, tries = 10): Promise<string> {
    const { stdout, stderr, failed } = await kubectl(
      'explain',
      name,
      `--api-version=${apiVersion}`,
    );
    if (!failed) return stdout;
    if (tries === 0) throw new Error(stderr);
    await sleep(1000);
    return theirText(name, apiVersion, tries - 1);
  }

  let [fields, faults] = [0, 0];
  async function visit(apiVersion: string, kind: string, path: string[]): Promise<void> {
    const asked = [kind, ...path].join('.');
    const stdout = await theirText(asked, apiVersion);
    for (const field of fieldsIn(stdout)) {
      if (isAddedByServer(field)) continue;
      const name = `${apiVersion}/${asked}.${field.name}`;
      const omissions = omissionsOf(field, await ourText(name));
      fields++;
      if (omissions.length > 0) console.log(`${name} lacks ${omissions.join(', ')}.`);
      if (omissions.length > 0) faults++;
      if (field.type.endsWith('Object')) await visit(apiVersion, kind, [...path, field.name]);
    }
  }
  await Promise.all(
    definitions.flatMap(({ spec: { group, names, versions } }) =>
      versions
        .filter((it) => it.served)
        .map(({ name }) => visit(`${group}/${name}`, names.kind, [])),
    ),
  );
  console.log(`${folder}: of ${fields} fields, kubectl says more about ${faults}.`);
  if (faults > 0 || fields === 0) process.exitCode = 1;
}
