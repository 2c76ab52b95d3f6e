import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesOfModel } from '../../../src/build/cache/models.ts';
import { explain } from '../../../src/build/look-up/explain.ts';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { Shelf } from '../../../src/build/look-up/shelf.ts';
import { packageDir } from '../../../src/build/compile/program.js';
import * as api from '../../../src/index.ts';
import { answerMarkdown } from '../../../src/writers/markdown/plain.ts';
import { bothAnswers } from '../../support/skeletons.ts';
import { project } from '../sources/project.ts';

test('a skeleton gives the answers of the whole release', async () => {
  const folders = ['lockbox/1.2.0', 'lockbox-operator', 'lockbox-terraform'];
  const sources = folders.map((folder) => join(packageDir, 'schemas', folder));
  let count = 0;
  for await (const both of bothAnswers(sources, project({}), 8)) {
    expect(both.fromSkeleton, both.name).toBe(both.whole);
    count++;
  }
  expect(count).toBeGreaterThan(20);
});

/** Each resource links to a field of the next, and to its type. */
function chain() {
  const names = Array.from({ length: 200 }, (_, at) => `chain:index:Link${at}`);
  const resources = names.map((token, at) => {
    const next = encodeURIComponent(names[(at + 100) % names.length] ?? '');
    const description = `See {{% ref #/resources/${next}/inputProperties/lid %}}, {{% ref #/types/${next}Lid %}} and [it](../r/link${199 - at}.html#lid).`;
    return [token, { description, inputProperties: { lid: { $ref: `#/types/${token}Lid` } } }];
  });
  const lid = { type: 'object', properties: { size: { type: 'string' } } };
  const types = Object.fromEntries(names.map((token) => [`${token}Lid`, lid]));
  const schema = { name: 'chain', resources: Object.fromEntries(resources) as object, types };
  const cwd = project({ 'schema.json': JSON.stringify(schema) });
  const open = () => openLibrary({ sources: ['schema.json'] }, { progress() {}, warn() {} }, cwd);
  const ask = async () => answerMarkdown(await explain(new Shelf(await open()), 'Link7', {}));
  return { cwd, open, ask };
}

test('links lead into members that nothing else has read in', async () => {
  const { cwd, ask } = chain();
  expect(await ask()).toContain('See `lid`, `Link107LidArgs`');
  for await (const both of bothAnswers(['schema.json'], cwd, 6))
    expect(both.fromSkeleton, both.name).toBe(both.whole);
});

test('a warm look-up reads few members', async () => {
  const { open, ask } = chain();
  await ask();
  const shelf = new Shelf(await open());
  answerMarkdown(await explain(shelf, 'Link7', {}));
  const symbols = (await shelf.releases()).flatMap(({ release }) => release.symbols);
  expect(symbols.filter(({ inputs }) => !Array.isArray(inputs)).length).toBeGreaterThan(20);
});

const damages: Record<string, (file: string) => void> = {
  deleted: (file) => rmSync(file),
  changed: (file) => writeFileSync(file, readFileSync(file, 'utf8').replace('lid', 'lip')),
};

test.each(Object.entries(damages))('a look-up mends packs that were %s', async (_, damage) => {
  const { cwd, open } = chain();
  const ask = () => api.explain('Link7', { cwd, sources: ['schema.json'] });
  const answer = await ask();
  const shelf = new Shelf(await open());
  await shelf.releases();
  const packs = shelf.providers().flatMap(({ latest }) => filesOfModel(latest).slice(1));
  packs.forEach(damage);
  expect(await ask()).toEqual(answer);

  // As in a server, which opened the release before the damage.
  packs.forEach(damage);
  const text = await shelf.ask(async () => answerMarkdown(await explain(shelf, 'Link7', {})));
  expect(text).toContain('See `lid`');
});
