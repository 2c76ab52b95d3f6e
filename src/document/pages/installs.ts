import type { Example } from '../../examples/example.ts';
import { installers } from '../../languages/helm/installers.ts';
import type { Snippet } from '../../model/language.ts';
import type { Block, Listing } from '../blocks.ts';
import { note } from '../compose.ts';

/** A chart's example for each tool that installs charts, whatever the reader's language. */
export function installBlocks(example: Example, linked = (it: Snippet): Listing => it): Block[] {
  return [
    note('example', 'Required values are placeholders. The others are at their defaults.'),
    ...Object.values(installers).map(({ title, write }, at): Block => {
      const snippet = at === 0 ? linked(write(example)) : write(example);
      const blocks: Block[] = [{ kind: 'code', snippets: [snippet] }];
      return { kind: 'example', title, isGenerated: true, isOpen: at === 0, blocks };
    }),
  ];
}
