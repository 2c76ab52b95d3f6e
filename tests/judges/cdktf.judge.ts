import { join } from 'node:path';
import { corpusDir } from '../support/corpus.ts';
import type { Judge, Target } from './judge.ts';
import { misspell } from './sample-files.ts';
import { compileTypescript } from './tsc.ts';

const sdk = ['@cdktf/provider-kubernetes@12.1.1', 'cdktf@0.21.0', 'constructs@10'];

function operator(name: string, version: string): Target<string[]> {
  return { name, source: join(corpusDir, 'crd', name, version), sdk };
}

/** The SDK takes any object as `manifest`, so what it holds is for the API server to judge. */
export const judge: Judge<string[]> = {
  name: 'cdktf',
  language: 'typescript',
  tool: 'tsc --strict, Prettier',
  targets: [
    { ...operator('gateway-api', '1.6.1'), quick: true },
    operator('external-secrets', '2.9.0'),
    operator('config-connector', '1.155.1'),
    operator('prometheus-operator', '0.93.0'),
  ],
  spoil: (sample) => misspell(sample, /manifest(?=:)/),
  run: compileTypescript,
};
