import type { Example } from '../../examples/example.ts';
import { dataWithNamespace, notesOn } from '../../examples/manifest.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { wireSpelling } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';
import { literal } from './expressions.ts';
import { assignments, block, quoted } from './syntax.ts';
import { notation } from './types.ts';

/** The `manifest` of a `kubernetes_manifest`, which has neither sets nor tuples of its own. */
export function hclManifestSpelling(release: Release): Spelling {
  return {
    ...wireSpelling(release, 'hcl', { ...notation, array: () => ['list(', ')'], tuple: undefined }),
    example: manifestResource,
  };
}

function manifestResource(example: Example): Snippet {
  const body = assignments([['manifest', literal(dataWithNamespace(example))]]);
  const lines = block(`resource "kubernetes_manifest" ${quoted(example.name)}`, body);
  return { syntax: 'hcl', code: [...notesOn(example, '#'), ...lines].join('\n') };
}
