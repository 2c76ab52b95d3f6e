import { toHtml as hastToHtml } from 'hast-util-to-html';
import type { RootContent } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import type { CodeGroup } from '../../prose/nodes.ts';

/** Renders a parsed description. What `renderCode` returns is the only markup taken on trust. */
export function toHtml(nodes: RootContent[], renderCode: (group: CodeGroup) => string): string {
  const tree = toHast(
    { type: 'root', children: nodes },
    {
      handlers: { codeGroup: (_, group: CodeGroup) => ({ type: 'raw', value: renderCode(group) }) },
    },
  );
  return hastToHtml(tree, {
    allowDangerousHtml: true,
    characterReferences: { useNamedReferences: true },
  });
}
