import { join } from 'node:path';
import { corpusDir } from '../support/corpus.ts';
import type { Judge, Target } from './judge.ts';
import { misspell } from './sample-files.ts';
import { compileTypescript } from './tsc.ts';

function published(name: string, version: string): Target<string[]> {
  const source = join(corpusDir, 'pulumi', name, version);
  return { name, source, sdk: [`@pulumi/${name}@${version}`] };
}

export const judge: Judge<string[]> = {
  name: 'typescript',
  language: 'typescript',
  tool: 'tsc --strict, Prettier',
  targets: [
    { ...published('command', '1.2.1'), quick: true },
    published('consul', '3.15.1'),
    published('docker-build', '0.0.22'),
    published('eks', '4.3.0'),
    published('random', '4.18.4'),
    {
      name: 'digitalocean',
      source: 'pypi:pulumi-digitalocean==4.80.1',
      sdk: ['@pulumi/digitalocean@4.80.1'],
    },
  ],
  spoil: (sample) => misspell(sample, /(?<=^ +)\w+(?=:)/m),
  run: compileTypescript,
};
