import type { Release } from '../../../model/release.ts';
import type { Reader } from '../reader.ts';
import { packagesIn } from './layout.ts';
import { readRelease } from './release.ts';

export const pulumiNodeReader: Reader = {
  ecosystem: 'pulumi',
  expects: 'a Pulumi SDK',
  extensions: ['.ts', '.js'],
  claimsBroken: (path, text) => path.endsWith('package.json') && text.includes('"pulumi":'),
  read({ files, documents, warn }) {
    const releases = new Map<string, Release>();
    for (const sdk of packagesIn(files, documents)) {
      const release = readRelease(sdk, warn);
      if (release && !releases.has(release.name)) releases.set(release.name, release);
    }
    return [...releases.values()];
  },
};
