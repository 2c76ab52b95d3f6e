import type { Release } from '../../model/release.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { notation } from './types.ts';

/** The `manifest` of a `kubernetes_manifest`, which has neither sets nor tuples of its own. */
export function hclManifestSpelling(release: Release): Spelling {
  return wireSpelling(release, 'hcl', {
    ...notation,
    array: () => ['list(', ')'],
    tuple: undefined,
  });
}
