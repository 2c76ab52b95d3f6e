import { COLLECTION_STYLE, EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml';
import type { ScalarEvent } from 'js-yaml';
import type { Range, SourceList, SourceMapping, SourceNode, SourceScalar } from './source-tree.ts';

const styles = {
  [SCALAR_STYLE.PLAIN]: 'plain',
  [SCALAR_STYLE.SINGLE_QUOTED]: 'single',
  [SCALAR_STYLE.DOUBLE_QUOTED]: 'double',
  [SCALAR_STYLE.LITERAL_BLOCK]: 'literal',
  [SCALAR_STYLE.FOLDED_BLOCK]: 'folded',
} as const;

/** The documents of a file that a reader has accepted, which bounds its depth. */
export function parseYamlSource(text: string): SourceNode[] {
  const documents: SourceList = { kind: 'list', items: [] };
  const open: { node: SourceList | SourceMapping; key?: SourceNode }[] = [];
  const anchors = new Map<string, SourceNode>();

  function add(value: SourceNode, alias?: Range): void {
    const parent = open.at(-1) ?? { node: documents };
    const { node, key } = parent;
    if (node.kind === 'list') node.items.push(value);
    else if (key?.kind === 'scalar') node.entries.set(key.text, { key, value, alias });
    parent.key = key ? undefined : value;
  }

  for (const event of parseEvents(text, { maxDepth: Infinity })) {
    if (event.type === EVENT_ID.DOCUMENT) {
      open.push({ node: documents });
    } else if (event.type === EVENT_ID.POP) {
      open.pop();
    } else if (event.type === EVENT_ID.ALIAS) {
      const named = anchors.get(text.slice(event.anchorStart, event.anchorEnd));
      if (named?.kind === 'scalar') named.isShared = true;
      if (named) add(named, { start: event.anchorStart - 1, end: event.anchorEnd });
    } else {
      const node: SourceNode =
        event.type === EVENT_ID.SCALAR
          ? scalarOf(text, event)
          : event.type === EVENT_ID.SEQUENCE
            ? { kind: 'list', items: [] }
            : {
                kind: 'mapping',
                start: event.start,
                hasBraces: event.style === COLLECTION_STYLE.FLOW,
                entries: new Map(),
              };
      if (event.anchorStart >= 0) anchors.set(text.slice(event.anchorStart, event.anchorEnd), node);
      add(node);
      if (node.kind !== 'scalar') open.push({ node });
    }
  }
  return documents.items;
}

function scalarOf(text: string, event: ScalarEvent): SourceScalar {
  const style = styles[event.style];
  const quote = style === 'single' || style === 'double' ? 1 : 0;
  const value = getScalarValue(text, event);
  return {
    kind: 'scalar',
    text: style === 'plain' && /^(?:~|null|Null|NULL)$/.test(value) ? '' : value,
    style,
    start: event.valueStart - quote,
    end: event.valueEnd + quote,
    indent: event.indent,
  };
}
