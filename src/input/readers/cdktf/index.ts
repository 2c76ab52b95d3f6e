import { knownAs } from '../../../model/knowledge.ts';
import { remembered } from '../../remembered.ts';
import { isDocumentFile } from '../documents/parse.ts';
import { placedKind, releasesOf } from '../kubernetes/release.ts';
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
  read({ files, warn }) {
    const kinds = files
      .filter(({ path }) => (files.length === 1 ? !isDocumentFile(path) : /\.ts$/i.test(path)))
      .flatMap((file) => {
        const read = () => declarationsIn(file, warn).map(placedKind);
        return remembered('cdktf kinds', [file], read).map((kind) => ({ ...kind, file }));
      });
    return releasesOf(kinds, 'cdktf', warn).map((release) => ({
      ...release,
      known,
      firstLanguage: 'typescript',
    }));
  },
};
