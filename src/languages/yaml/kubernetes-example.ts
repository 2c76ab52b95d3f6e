import { dump } from 'js-yaml';
import type { Example } from '../../examples/example.ts';
import { notesOn } from '../../examples/manifest.ts';
import { dataOf } from '../../examples/tree.ts';
import type { Snippet } from '../../model/language.ts';

/** kubectl reads YAML 1.1, whose `on`, `y` and `1:30` the dumper quotes by default. */
export function manifestExample(example: Example): Snippet {
  const yaml = dump(dataOf(example.fields), { lineWidth: -1, noRefs: true });
  return { syntax: 'yaml', code: [yaml.replace(/\n$/, ''), ...notesOn(example, '#')].join('\n') };
}
