import { existsSync } from 'node:fs';
import path from 'node:path';

/** The folder of real provider releases, which are other people's work and so not kept here. */
export const corpusDir = path.resolve(
  process.env.PROVDOC_CORPUS ?? path.join(import.meta.dirname, '../../../shared/corpus'),
);

if (!existsSync(corpusDir)) {
  throw new Error(`There is no corpus at ${corpusDir}. Set PROVDOC_CORPUS to the folder of one.`);
}
