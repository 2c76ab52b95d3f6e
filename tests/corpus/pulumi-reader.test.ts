import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { isResource } from '../../src/model/lookup.ts';
import { isCandidateFile, readReleases } from '../../src/input/readers/index.ts';
import { corpusDir } from '../support/corpus.ts';
import { sourceFile } from '../support/releases.ts';

type Section = Record<string, { properties?: object; inputProperties?: object }>;
type Schema = Partial<Record<'resources' | 'functions' | 'types', Section>>;

const root = path.join(corpusDir, 'pulumi');
const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(isCandidateFile);

const keysOf = (value: object = {}) => Object.keys(value).sort();
const namesOf = (members: { name: string }[] = []) => members.map(({ name }) => name).sort();

test.each(files)('%s is read whole, without a warning', (file) => {
  const text = readFileSync(path.join(root, file), 'utf8');
  const schema = (file.endsWith('.json') ? JSON.parse(text) : load(text)) as Schema;
  const releases = readReleases([sourceFile(file, text)], ({ message }) => expect.fail(message));
  const symbols = releases.flatMap((release) => release.symbols);
  const types = releases.flatMap((release) => release.types);
  const resources = symbols.filter(isResource).filter(({ kind }) => kind !== 'provider');
  const callables = symbols.flatMap((symbol): { token: string }[] =>
    isResource(symbol) ? symbol.methods : [symbol],
  );

  expect(resources.map(({ token }) => token).sort()).toEqual(keysOf(schema.resources));
  expect(callables.map(({ token }) => token).sort()).toEqual(keysOf(schema.functions));
  expect(types.map(({ token }) => token).sort()).toEqual(keysOf(schema.types));
  for (const { token, inputs, outputs } of resources) {
    expect(namesOf(inputs)).toEqual(keysOf(schema.resources?.[token]?.inputProperties));
    expect(namesOf(outputs)).toEqual(keysOf(schema.resources?.[token]?.properties));
  }
  for (const type of types.filter((type) => type.kind === 'object')) {
    expect(namesOf(type.properties)).toEqual(keysOf(schema.types?.[type.token]?.properties));
  }
});
