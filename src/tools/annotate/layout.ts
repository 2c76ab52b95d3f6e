import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { ScalarEvent } from 'js-yaml';
import { lazy } from '../../model/maps.ts';
import { textAt, type Value } from '../../values/tree.ts';
import { readYaml, type Dialect, type WrittenField } from '../../values/yaml.ts';

export interface Range {
  start: number;
  end: number;
}

/** How an object is written, as far as an edit of its description must know. */
export interface Layout {
  /** Of the opening brace or, without one, of the first key. */
  start: number;
  hasBraces: boolean;
  firstKey?: Range;
  description?: Entry;
}

export interface Entry {
  key: Range;
  /** Missing for a list or an object, and where an alias stands. */
  value?: WrittenText;
  alias?: Range;
}

/** Its range takes in its quotes, but not the header of a block. */
export interface WrittenText extends Range {
  text: string;
  style: (typeof styles)[keyof typeof styles];
  /** Of a block's lines. */
  indent: number;
  /** An alias repeats it elsewhere. */
  isShared: boolean;
}

const styles = {
  [SCALAR_STYLE.PLAIN]: 'plain',
  [SCALAR_STYLE.SINGLE_QUOTED]: 'single',
  [SCALAR_STYLE.DOUBLE_QUOTED]: 'double',
  [SCALAR_STYLE.LITERAL_BLOCK]: 'literal',
  [SCALAR_STYLE.FOLDED_BLOCK]: 'folded',
} as const;

/** A name or a description such as `1.10` is text. */
const asText: Dialect = (text, line, isQuoted) =>
  !isQuoted && /^(?:~|null|Null|NULL)$/.test(text)
    ? undefined
    : { kind: 'scalar', line, value: text };

/** The documents of a file, and the layout of each object. An alias has that of what it names. */
export function readWithLayout(text: string) {
  const layouts = new Map<Map<string, Value>, Layout>();
  const aliases = lazy(() => new Set(text.match(/(?<=\*)[^\s,[\]{}]+/g)));

  function entryOf({ key, value }: WrittenField): Entry {
    const entry = { key: rangeOf(key) };
    if (value.type === EVENT_ID.ALIAS)
      return { ...entry, alias: { start: value.anchorStart - 1, end: value.anchorEnd } };
    if (value.type !== EVENT_ID.SCALAR) return entry;
    const { style, indent, anchorStart, anchorEnd } = value;
    const isShared = anchorStart >= 0 && aliases().has(text.slice(anchorStart, anchorEnd));
    const written = { text: getScalarValue(text, value), style: styles[style], indent, isShared };
    return { ...entry, value: { ...rangeOf(value), ...written } };
  }

  const documents = readYaml(text, {
    dialect: asText,
    onObject({ fields }, { start, style }, pairs) {
      const [[first], description] = [pairs.values(), pairs.get('description')];
      layouts.set(fields, {
        start,
        hasBraces: style === COLLECTION_STYLE.FLOW,
        firstKey: first && rangeOf(first.key),
        description: description && entryOf(description),
      });
    },
  });
  const layoutOf = (value?: Value) =>
    value?.kind === 'object' ? layouts.get(value.fields) : undefined;
  return { documents, layoutOf };
}

function rangeOf({ style, valueStart, valueEnd }: ScalarEvent): Range {
  const quote = Number(styles[style] === 'single' || styles[style] === 'double');
  return { start: valueStart - quote, end: valueEnd + quote };
}

/** Nothing for a blank text. */
export function wordsAt(value: Value | undefined, ...names: string[]): string | undefined {
  const text = textAt(value, ...names);
  return text?.trim() ? text : undefined;
}
