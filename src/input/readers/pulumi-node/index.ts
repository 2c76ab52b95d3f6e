import { firstOfEach } from '../../../model/maps.ts';
import type { Reader } from '../reader.ts';
import { packagesIn } from './layout.ts';
import { readRelease } from './release.ts';

export const pulumiNodeReader: Reader = {
  ecosystem: 'pulumi',
  expects: 'a Pulumi SDK',
  extensions: ['.ts', '.js'],
  claimsBroken: (path, text) => path.endsWith('package.json') && text.includes('"pulumi":'),
  read({ files, documents, warn }) {
    const releases = packagesIn(files, documents).flatMap((sdk) => readRelease(sdk, warn) ?? []);
    return firstOfEach(releases, ({ name }) => name);
  },
};
