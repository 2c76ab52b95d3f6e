import type { Release } from '../../model/release.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { manifestExample } from './kubernetes-example.ts';
import { typeGrammar } from './types.ts';

/** The `manifest` of a cdktf `Manifest`, which passes its keys on unchanged. */
export function typescriptManifestSpelling(release: Release): Spelling {
  return { ...wireSpelling(release, 'typescript', typeGrammar(release)), example: manifestExample };
}
