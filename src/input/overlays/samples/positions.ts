import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { maxNesting } from '../../../values/tree.ts';

export type Path = (string | number)[];

/** Where a value, or the key that it has, starts in a text. */
export interface Position {
  offset: number;
  children: Map<string | number, Position>;
}

/** The positions in one valid YAML document. What an alias stands for has none. */
export function positionsIn(text: string): Position {
  const events = parseEvents(text, { maxDepth: maxNesting }).slice(1).reverse();
  const hasMore = () => events.length > 0 && events.at(-1)?.type !== EVENT_ID.POP;
  function next(): Position & { key?: string } {
    const event = events.pop();
    const children: Position['children'] = new Map();
    if (event?.type === EVENT_ID.SCALAR) {
      return { offset: event.valueStart, children, key: getScalarValue(text, event) };
    }
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) {
      return { offset: event?.type === EVENT_ID.ALIAS ? event.anchorStart : -1, children };
    }
    while (hasMore()) {
      const first = next();
      if (event.type === EVENT_ID.SEQUENCE) children.set(children.size, first);
      else children.set(first.key ?? '', { offset: first.offset, children: next().children });
    }
    events.pop();
    return { offset: event.start, children };
  }
  return next();
}

/** The line of a path, counted from 0, or that of the nearest value around it. */
export function lineOf(text: string, root: Position, path: Path): number {
  let position = root;
  for (const step of path) {
    const child = position.children.get(step);
    if (!child || child.offset < 0) break;
    position = child;
  }
  return text.slice(0, position.offset).split('\n').length - 1;
}
