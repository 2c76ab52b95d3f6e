import { knownAs } from '../../../model/knowledge.ts';
import { isDocumentFile } from '../documents/parse.ts';
import { releasesOf } from '../kubernetes/release.ts';
import type { Reader } from '../reader.ts';
import { declarationsIn } from './declarations.ts';

const known = knownAs('unknown', [
  'integer',
  'default',
  'constraints',
  'kindMetadata',
  'schemaDetail',
  'pruning',
]);

export const cdktfReader: Reader = {
  ecosystem: 'kubernetes',
  expects: 'a cdktf declaration',
  extensions: ['.ts'],
  claimsBroken: () => false,
  read({ files, warn }) {
    const declarations = files
      .filter(({ path }) => (files.length === 1 ? !isDocumentFile(path) : /\.ts$/i.test(path)))
      .flatMap((file) => declarationsIn(file, warn));
    return releasesOf(declarations, 'cdktf').map((release) => ({
      ...release,
      known,
      firstLanguage: 'typescript',
    }));
  },
};
