import { dump } from 'js-yaml';
import type { Example } from '../../examples/example.ts';
import { notesOn } from '../../examples/manifest.ts';
import { dataOf } from '../../examples/tree.ts';
import type { Snippet } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import { orUnion } from '../shared/type-text.ts';
import { wireSpelling, type TypeNotation } from '../shared/wire-spelling.ts';
import type { Spelling } from '../spelling.ts';

/** After `kubectl explain`. */
const notation: TypeNotation = {
  primitives: {
    string: 'string',
    integer: 'integer',
    number: 'number',
    boolean: 'boolean',
    any: 'any',
    json: 'any',
    asset: 'any',
    archive: 'any',
  },
  array: ({ elementIsUnion }) => (elementIsUnion ? ['[](', ')'] : ['[]', '']),
  map: ({ elementIsUnion }) => (elementIsUnion ? ['map[string](', ')'] : ['map[string]', '']),
  union: () => orUnion,
};

/** A manifest as `kubectl apply` takes it. */
export function yamlManifestSpelling(release: Release): Spelling {
  return { ...wireSpelling(release, 'yaml', notation), example: manifestExample };
}

/** kubectl reads YAML 1.1, whose `on`, `y` and `1:30` the dumper quotes by default. */
export function manifestExample(example: Example): Snippet {
  const yaml = dump(dataOf(example.fields), { lineWidth: -1, noRefs: true });
  return { syntax: 'yaml', code: [yaml.replace(/\n$/, ''), ...notesOn(example, '#')].join('\n') };
}
