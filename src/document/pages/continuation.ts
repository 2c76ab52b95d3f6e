import { ecosystemOf } from '../../ecosystems/index.ts';
import type { Method } from '../../model/symbol.ts';
import type { ListName } from '../../routes/page-anchors.ts';
import type { Block } from '../blocks.ts';
import { section } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { listBlocks } from '../rows/index.ts';
import { typeBlock } from './types.ts';

/** The rows that a page has no room for. */
export function continuationBlocks(page: PageContext): Block[] {
  const { whole, anchors } = page;
  if (whole.kind === 'types') return whole.types.map((type) => typeBlock(page, type));
  return anchors
    .lists()
    .filter(({ nodes, repeats }) => [...nodes, ...repeats].some((it) => page.holds(it.property)))
    .flatMap(({ name, method }) => [
      section(page, titleOf(page, name, method), name),
      ...listBlocks(page, name, method),
    ]);
}

function titleOf({ context, whole }: PageContext, list: ListName, method?: Method): string {
  const isCall = method ?? (whole.kind === 'symbol' && whole.symbol.kind === 'function');
  const { inputs, outputs } = isCall
    ? { inputs: 'Arguments', outputs: 'Result' }
    : ecosystemOf(context.release).words;
  const title = {
    inputs,
    outputs,
    state: 'Look up an existing resource',
    listInputs: 'List filters',
    identity: 'Identity',
    configuration: 'Configuration',
  }[list];
  return method ? `${title} of ${method.name}` : title;
}
