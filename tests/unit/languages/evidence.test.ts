import { expect, it } from 'vitest';
import { applyOverlays } from '../../../src/input/overlays/index.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import { sourceFile } from '../../support/releases.ts';

const nodejs = { packageName: '@acme/demo' };
const java = { basePackage: 'com.acme' };
const own = { repository: 'https://github.com/pulumi/pulumi-demo', language: { nodejs: {} } };

// A language with `+` has an install command.
it.each<[object, string[], string]>([
  [{}, [], 'typescript python go csharp java yaml'],
  [{ language: { nodejs, python: {} } }, [], 'typescript+ python+ yaml'],
  [{ language: { nodejs: {}, java: {} } }, [], 'typescript java yaml'],
  [{ language: { nodejs, java } }, [], 'typescript+ java+ yaml'],
  [{ language: { nodejs, java } }, ['nodejs/package.json'], 'typescript+ yaml'],
  [{ language: { nodejs, java } }, ['go.mod'], 'typescript+ go java+ yaml'],
  [own, [], 'typescript+ java yaml+'],
  [own, ['nodejs/package.json', 'java/build.gradle'], 'typescript+ java+ yaml+'],
  [own, ['nodejs/package.json'], 'typescript+ yaml+'],
])('the schema %j with the SDKs %j offers %s', (schema, paths, offered) => {
  const warn = () => undefined;
  const text = JSON.stringify({ name: 'demo', resources: {}, ...schema });
  const [release] = readReleases([sourceFile('schema.json', text)], warn);
  applyOverlays(release, { companions: paths.map((path) => sourceFile(`sdk/${path}`, '')), warn });
  const spelled = spellingsFor(release).map((it) => it.language + (it.install() ? '+' : ''));
  expect(spelled.join(' ')).toBe(offered);
});
