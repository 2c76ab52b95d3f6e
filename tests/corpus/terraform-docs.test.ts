import path from 'node:path';
import { expect, test } from 'vitest';
import { diffReleases } from '../../src/diff/index.ts';
import { readInput } from '../../src/input/read-sources.ts';
import { sourceFile } from '../../src/input/sources/source-files.ts';
import type { Release } from '../../src/model/release.ts';
import { corpusDir } from '../support/corpus.ts';
import { docsOf, lostLines, placementsOf, shapesOf } from '../support/docs-figures.ts';

function read(name: string, version: string) {
  const docs = docsOf(path.join(corpusDir, 'repositories', `terraform-provider-${name}`, version));
  const location = path.join(corpusDir, 'terraform', name, version, 'schema.json');
  const [both, docsAlone, schemaAlone] = [
    { files: [sourceFile(location, 'schema.json', location)], companions: docs },
    { files: [], companions: docs },
    { files: [sourceFile(location, 'schema.json', location)] },
  ].flatMap((input) =>
    readInput({ label: name, ...input }, (problem) => {
      expect(problem).toHaveProperty('isNote', true);
    }).map(({ model }) => model),
  ) as [Release, Release, Release];
  return { docs, both, docsAlone, schemaAlone };
}

test('generated docs alone give the attributes of the schema', () => {
  const { docsAlone, schemaAlone } = read('tls', '4.0.6');
  expect(shapesOf(docsAlone).size).toBe(97);
  expect(shapesOf(docsAlone)).toEqual(shapesOf(schemaAlone));
});

test('hand-written lists reach their properties', () => {
  const { docs, both } = read('vault', '5.9.0');
  const placements = placementsOf(both, docs);
  const placed = placements.filter(({ reached }) => reached.length > 0);
  expect(placements.length).toBeGreaterThan(3000);
  expect(placed.length / placements.length).toBeGreaterThan(0.98);
});

test.each([
  ['tls', '4.0.6'],
  ['vault', '5.9.0'],
])('the docs of %s %s lose nothing, and differ in nothing from its schema', (name, version) => {
  const { docs, both, docsAlone, schemaAlone } = read(name, version);
  for (const release of [both, docsAlone]) {
    // The heading of a nested list gives way to its block's row.
    expect(lostLines(release, docs).filter((line) => !/: ### [\w ]+$/.test(line))).toEqual([]);
  }
  expect(diffReleases(schemaAlone, docsAlone)).toEqual([]);
  expect(diffReleases(docsAlone, both)).toEqual([]);
});
