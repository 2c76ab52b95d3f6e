import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { namedTypesIn } from '../../src/model/lookup.ts';
import type { Property } from '../../src/model/property.ts';
import type { Release } from '../../src/model/release.ts';
import { readReleases } from '../../src/input/readers/index.ts';
import { corpusDir } from '../support/corpus.ts';
import { terraformSymbols } from '../support/field-walk.ts';
import { sourceFile } from '../support/releases.ts';
import { filesIn } from '../support/site-index.ts';

const root = path.join(corpusDir, 'terraform');

function pathsOf(release: Release, properties: Property[]): string[] {
  return properties.flatMap(({ name, type }) => {
    const members = namedTypesIn(release, type).flatMap((named) =>
      named.kind === 'object' ? named.properties : [],
    );
    return [name, ...pathsOf(release, members).map((child) => `${name}.${child}`)];
  });
}

test.each(filesIn(root, '.json'))('%s is read whole, without a warning', (name) => {
  const file = path.join(root, name);
  const releases = readReleases([sourceFile(name, readFileSync(file, 'utf8'))], ({ message }) =>
    expect.fail(message),
  );
  const read = releases.flatMap((release) =>
    release.symbols.flatMap(({ token, inputs, outputs }) => [
      token,
      ...new Set(pathsOf(release, [...inputs, ...outputs]).map((field) => `${token}#${field}`)),
    ]),
  );
  const raw = terraformSymbols(file).flatMap(({ token, fields }) => [
    token,
    ...fields.map((field) => `${token}#${field}`),
  ]);
  expect(read.sort()).toEqual(raw.sort());
});
