import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digestOfMember } from '../../../src/build/cache/members.ts';
import { filesOfModel, loadModel, storeModel } from '../../../src/build/cache/models.ts';
import { isIntact } from '../../../src/build/cache/work-files.ts';
import { object, property, release, resource } from '../diff/support.ts';
import { project } from '../sources/project.ts';

const members = Array.from({ length: 300 }, (_, at) => [
  resource(`Box${at}`, { inputs: [property('größe')] }),
  object(`Lid${at}`),
]).flat();
const first = release(members);

test('a release is loaded as it was stored, to the byte', () => {
  const loaded = loadModel(storeModel(project({}), first));
  expect(JSON.stringify(loaded)).toBe(JSON.stringify(first));
  expect(loaded.symbols.map(digestOfMember)).toEqual(first.symbols.map(digestOfMember));
});

test.each([
  ['changes', members.with(200, resource('Box100', { description: 'New.' })), 1],
  ['comes', members.toSpliced(4, 0, resource('Crate')), 1],
  ['goes', members.toSpliced(4, 1), 0],
])('where one symbol %s, little is written and the others are shared', (_, edited, fresh) => {
  const workDir = project({});
  const count = () => readdirSync(join(workDir, 'models')).length;
  const before = loadModel(storeModel(workDir, first));
  const written = count();
  const after = loadModel(storeModel(workDir, release(edited)));
  expect(written).toBeGreaterThan(10);
  expect(count() - written).toBe(2);
  expect(after).toEqual(release(edited));
  expect(after.symbols.filter((it) => !before.symbols.includes(it))).toHaveLength(fresh);
});

test.each([
  ['gone', rmSync],
  ['cut short', (file: string) => writeFileSync(file, readFileSync(file).subarray(0, 50))],
])('a file that is %s is noticed, and storing mends it', (_, damage) => {
  const workDir = project({});
  const stored = storeModel(workDir, first);
  const [table = '', pack = ''] = filesOfModel(stored);
  for (const file of [table, pack]) {
    damage(file);
    expect(filesOfModel(stored).every(isIntact)).toBe(false);
    storeModel(workDir, first);
    expect(filesOfModel(stored).every(isIntact)).toBe(true);
  }
});
