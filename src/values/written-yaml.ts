// Where the parts of a YAML text stand, for code that reads its comments or cuts it.
import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { Event, ScalarEvent } from 'js-yaml';
import type { ParsedYaml } from './yaml.ts';

/** Offsets take in quotes and brackets, but no anchor or tag. An empty value has no length. */
export type Written = { start: number; end: number } & (
  | { kind: 'scalar'; text: string }
  | { kind: 'alias'; target?: Written }
  | { kind: 'list'; isFlow: boolean; items: Written[] }
  | { kind: 'map'; isFlow: boolean; pairs: [key: Written, value: Written][] }
);

/** The parser gives no place for these, so each is looked for in what follows, outside comments. */
const blockHeader = /#.*|([|>])/g;
const closingBracket = /#.*|([\]}])/g;

/** The documents of a text. */
export function writtenIn({ text, events }: ParsedYaml): Written[] {
  const anchors = new Map<string, Written>();
  let position = 0;
  /** The end of all that has been read. */
  let end = 0;

  function find(mark: RegExp): number {
    mark.lastIndex = end;
    for (let found; (found = mark.exec(text));) if (found[1]) return found.index;
    return end;
  }

  function scalar(event: ScalarEvent): Written {
    const { style, valueStart, valueEnd } = event;
    const isBlock = style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK;
    const quote = Number(!isBlock && style !== SCALAR_STYLE.PLAIN);
    const start = isBlock ? find(blockHeader) : valueStart < 0 ? end : valueStart - quote;
    end = Math.max(end, valueEnd + quote);
    return { kind: 'scalar', start, end, text: getScalarValue(text, event) };
  }

  function collection({ type, start, style }: Extract<Event, { start: number }>): Written {
    end = start;
    const items = children();
    const isFlow = style === COLLECTION_STYLE.FLOW;
    // In `[a: 1]`, the map has no brackets of its own.
    if (isFlow && items[0]?.start !== start) end = find(closingBracket) + 1;
    if (type === EVENT_ID.SEQUENCE) return { kind: 'list', start, end, isFlow, items };
    const pairs: [Written, Written][] = [];
    for (let at = 0; at < items.length; at += 2)
      pairs.push(items.slice(at, at + 2) as [Written, Written]);
    return { kind: 'map', start, end, isFlow, pairs };
  }

  function children(): Written[] {
    const found: Written[] = [];
    for (let event; (event = events[position++]) && 'anchorStart' in event;) {
      const anchor = event.anchorStart < 0 ? '' : text.slice(event.anchorStart, event.anchorEnd);
      if (event.type === EVENT_ID.ALIAS) {
        end = event.anchorEnd;
        found.push({
          kind: 'alias',
          start: event.anchorStart - 1,
          end,
          target: anchors.get(anchor),
        });
        continue;
      }
      const node = event.type === EVENT_ID.SCALAR ? scalar(event) : collection(event);
      if (anchor) anchors.set(anchor, node);
      found.push(node);
    }
    return found;
  }

  const documents: Written[] = [];
  while (position++ < events.length) documents.push(...children());
  return documents;
}
