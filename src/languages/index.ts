import type { Release } from '../model/release.ts';
import { csharpSpelling } from './csharp/index.ts';
import { goSpelling } from './go/index.ts';
import { javaSpelling } from './java/index.ts';
import { pythonSpelling } from './python/index.ts';
import type { Spelling } from './spelling.ts';
import { typescriptSpelling } from './typescript/index.ts';
import { yamlSpelling } from './yaml/index.ts';

/** The languages that a release is shown in, in the order of the language switch. */
export function spellingsFor(release: Release): Spelling[] {
  return [
    typescriptSpelling(release),
    pythonSpelling(release),
    goSpelling(release),
    csharpSpelling(release),
    javaSpelling(release),
    yamlSpelling(release),
  ];
}
