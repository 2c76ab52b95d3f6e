import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { corpusDir } from '../support/corpus.ts';
import type { Judge, Target } from './judge.ts';
import { faultsOf, type RawSchema } from './pulumi-yaml-checker.ts';
import { misspell } from './sample-files.ts';

const root = join(corpusDir, 'pulumi');

/** Every schema of the corpus, which lie at `<provider>/<version>/<file>`. */
const targets = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(json|yaml)$/.test(file))
  .sort()
  .map((file): Target<undefined> => {
    const name = file.split('/', 2).join('@');
    return { name, source: join(root, file), sdk: undefined, quick: name === 'eks@4.3.0' };
  });

export const judge: Judge<undefined> = {
  name: 'pulumi-yaml',
  language: 'yaml',
  tool: 'checked against the raw schema',
  targets,
  // The first input or, in a program that has none, the name of the type at its end.
  spoil: (sample) => misspell(sample, /(?<=(?:properties|arguments):\n +)\w+|\w+$/),
  run({ target: { source }, samples }) {
    const text = readFileSync(source, 'utf8');
    const schema = (source.endsWith('.json') ? JSON.parse(text) : load(text)) as RawSchema;
    const failures = samples
      .map(({ id, code, symbol }) => [id, faultsOf(schema, code, symbol.token).join('\n')] as const)
      .filter(([, faults]) => faults !== '');
    return Promise.resolve(new Map(failures));
  },
};
