import {
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type MappingEvent,
  type ScalarEvent,
} from 'js-yaml';
import type { Scalar } from '../model/property.ts';
import { parseLeniently } from './lenient-yaml.ts';
import { lineFinder } from './lines.ts';
import { emptyObject, fieldsOf, holeAt, maxNesting, type ObjectValue, type Value } from './tree.ts';

/** How many values aliases may add to a file, counted as if each were written out. */
export const maxAliasedValues = 2_000_000;

/** What a tool makes of a text, where that is not what YAML 1.2 makes of it. */
export type Dialect = (text: string, line: number, isQuoted: boolean) => Value | undefined;

/** How a field is written. */
export interface WrittenField {
  key: ScalarEvent;
  value: Event;
}

interface Options {
  firstLine?: number;
  dialect?: Dialect;
  /** Refuses a key that stands twice, and what would be a hole: a template or a tool's own tag. */
  isStrict?: boolean;
  /** For an editor of the text: how each object is written, without what `<<` merges in. */
  onObject?: (object: ObjectValue, start: MappingEvent, pairs: Map<string, WrittenField>) => void;
}

/** The offsets of the events point into the text. */
export interface ParsedYaml {
  text: string;
  events: Event[];
}

export function parsedYaml(text: string): ParsedYaml {
  return { text, events: parseEvents(text, { maxDepth: maxNesting }) };
}

/** The documents of a YAML or JSON text. It throws a `YAMLException`. */
export function readYaml(written: string, options: Options = {}): Value[] {
  // An editor needs the offsets of the text as it is written.
  const isExact = options.isStrict || options.onObject;
  return valuesIn(isExact ? parsedYaml(written) : parseLeniently(written, parsedYaml), options);
}

export function valuesIn({ text, events }: ParsedYaml, options: Options): Value[] {
  const { firstLine = 1, dialect, isStrict, onObject } = options;
  const lineAt = lineFinder(text, firstLine);
  const anchors = new Map<string, { value: Value; size: number }>();
  let position = 0;
  /** The number of values that aliases have added. */
  let aliased = 0;

  function hasMore(): boolean {
    if (events[position]?.type !== EVENT_ID.POP) return true;
    position++;
    return false;
  }

  function next(line?: number): Value {
    const start = position + aliased;
    const event = events[position++];
    if (!event || !('anchorStart' in event))
      return { kind: 'scalar', line: firstLine, value: null };
    const anchor = event.anchorStart < 0 ? '' : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const named = anchors.get(anchor);
      aliased += named?.size ?? Infinity;
      if (!named || aliased > maxAliasedValues)
        YAMLException.throwAt(text, event.anchorStart, 'an alias is unknown or repeats too much');
      return { ...named.value, line: line ?? lineAt(event.anchorStart) };
    }
    const value =
      event.type === EVENT_ID.SCALAR
        ? scalar(event, line ?? lineAt(event.valueStart))
        : event.type === EVENT_ID.SEQUENCE
          ? list(line ?? lineAt(event.start))
          : object(event, line ?? lineAt(event.start));
    if (anchor) anchors.set(anchor, { value, size: position + aliased - start });
    return value;
  }

  function scalar(event: ScalarEvent, line: number): Value {
    const tag = event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd);
    if (tag && /^![^!]/.test(tag)) {
      if (isStrict) YAMLException.throwAt(text, event.tagStart, 'unknown tag');
      return holeAt(line);
    }
    const source = getScalarValue(text, event);
    const isQuoted = tag ? tag === '!!str' : event.style !== SCALAR_STYLE.PLAIN;
    const special = dialect?.(source, line, isQuoted);
    if (!special && event.style === SCALAR_STYLE.LITERAL_BLOCK)
      return { kind: 'scalar', line, value: source, textLine: lineAt(event.valueStart) };
    return special ?? { kind: 'scalar', line, value: isQuoted ? source : resolved(source) };
  }

  function list(line: number): Value {
    const items: Value[] = [];
    while (hasMore()) {
      const event = events[position];
      // An empty item has no place of its own.
      items.push(next(event?.type === EVENT_ID.SCALAR && event.valueStart < 0 ? line : undefined));
    }
    return { kind: 'list', line, items };
  }

  function object(start: MappingEvent, line: number): Value {
    const result = emptyObject(line);
    const { fields } = result;
    const pairs = isStrict || onObject ? new Map<string, WrittenField>() : undefined;
    while (hasMore()) {
      const key = events[position];
      if (key?.type !== EVENT_ID.SCALAR) {
        // YAML takes a template's `{{ name }}` for a mapping whose key is a mapping.
        if (isStrict) YAMLException.throwAt(text, start.start, 'a key is not text');
        const named = next();
        // An alias may stand for a name.
        if (named.kind === 'scalar') fields.set(String(named.value), next(named.line));
        else {
          result.isOpen = true;
          next(named.line);
        }
        continue;
      }
      // Only a key with an anchor is needed as a value.
      if (key.anchorStart < 0) position++;
      else next();
      const name = getScalarValue(text, key);
      if (isStrict && pairs?.has(name))
        YAMLException.throwAt(text, key.valueStart, 'duplicated key');
      pairs?.set(name, { key, value: events[position] as Event });
      const value = next(lineAt(key.valueStart));
      if (name === '<<' && key.style === SCALAR_STYLE.PLAIN) merge(value, fields);
      else fields.set(name, value);
    }
    if (pairs) onObject?.(result, start, pairs);
    return result.isOpen && fields.size === 0 ? holeAt(line) : result;
  }

  const documents: Value[] = [];
  // The events of each document stand between a start and an end of their own.
  for (; position++ < events.length; position++) documents.push(next());
  return documents;
}

function merge(merged: Value, fields: Map<string, Value>): void {
  for (const [name, field] of (merged.kind === 'list' ? merged.items : [merged]).flatMap(fieldsOf))
    if (!fields.has(name)) fields.set(name, field);
}

function resolved(plain: string): Scalar | null {
  const value = CORE_SCHEMA.resolveImplicitScalarTag(plain).value as Scalar | null;
  // JSON has no Infinity or NaN.
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}
