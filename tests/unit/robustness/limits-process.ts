// Prints the outcome of each extreme case, on a line of its own.
import { InputError } from '../../../src/model/problem.ts';
import { providerFiles } from '../../support/providers.ts';
import { readFiles, runStages } from '../../support/stages.ts';
import { cases, fan } from '../../support/extremes.ts';

function outcomeOf(files: Record<string, string>): string {
  try {
    for (const release of readFiles(files)) {
      const isFan = release.types.some(({ name }) => name === 'Level0');
      const [earlier = release] = readFiles(isFan ? fan('integer') : providerFiles(release.format));
      runStages(release, earlier);
    }
    return 'built';
  } catch (error) {
    return error instanceof InputError ? error.message : `Crashed with ${String(error)}`;
  }
}

for (const [, , input] of cases) console.log(outcomeOf(input()).split('\n')[0]);
