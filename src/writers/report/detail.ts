import { diffArrays } from 'diff';
import type { JsonValue } from '../../model/property.ts';
import { liftLanguageSpans } from '../../prose/source/language-spans.ts';
import { Placeholders } from '../../prose/source/placeholders.ts';
import { type Change, effectOf, type ExampleCode } from '../../diff/change.ts';

export interface Piece {
  text: string;
  effect?: 'added' | 'removed';
}

/** What a report shows of a change's old and new values. */
export type Detail =
  | { kind: 'values'; values: string[] }
  | { kind: 'words'; pieces: Piece[] }
  | { kind: 'example'; label: string; lines: Piece[] };

const contextWords = 6;
const maxChangedWords = 60;
const maxValueLength = 200;
/** A diff takes quadratic time in its edits, and with this many it reads as a rewrite anyway. */
const maxEditLength = 300;

export function detailOf(change: Change): Detail | undefined {
  const { kind, before, after } = change;
  if (kind === 'example-changed') {
    return exampleDetail(before as ExampleCode | null, after as ExampleCode | null);
  }
  if (kind === 'description-changed' || kind === 'deprecation-changed') {
    const pieces = shorten(compare(wordsOf(before), wordsOf(after)));
    return pieces.some(({ effect }) => effect) ? { kind: 'words', pieces } : undefined;
  }
  // The quotes of data tell `"1"` from `1`.
  const isData = kind === 'default-changed' || kind.startsWith('enum-value');
  const show = (value: JsonValue) =>
    value === null
      ? 'none'
      : clip(typeof value === 'string' && !isData ? value : JSON.stringify(value));
  // The reason says which way a flag went.
  const isFlag = (value: JsonValue) => value === null || (typeof value === 'boolean' && !isData);
  if (isFlag(before) && isFlag(after)) return undefined;
  if (effectOf(change) === 'changed') return { kind: 'values', values: [before, after].map(show) };
  // The heading already names a symbol that came or went.
  if (change.path === null && !isData) return undefined;
  return { kind: 'values', values: [show(before ?? after)] };
}

export function clip(text: string, length = maxValueLength): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…` : text;
}

function wordsOf(text: JsonValue): string[] {
  if (typeof text !== 'string') return [];
  // With no language to spell for, each span leaves its own text.
  return liftLanguageSpans(text, [], new Placeholders('phrase')).match(/\S+/g) ?? [];
}

interface Run {
  items: string[];
  effect?: Piece['effect'];
}

function compare(before: string[], after: string[]): Run[] {
  const runs = diffArrays(before, after, { maxEditLength })?.map(
    ({ value, added, removed }): Run => ({
      items: value,
      effect: added ? 'added' : removed ? 'removed' : undefined,
    }),
  ) ?? [
    { items: before, effect: 'removed' },
    { items: after, effect: 'added' },
  ];
  return runs.filter(({ items }) => items.length > 0);
}

/** Keeps the words that changed, and a few on either side. */
function shorten(runs: Run[]): Piece[] {
  return runs.map(({ items, effect }, at) => {
    const head = effect ? maxChangedWords : at === 0 ? 0 : contextWords;
    const tail = effect || at === runs.length - 1 ? 0 : contextWords;
    const kept =
      items.length > head + tail + 1
        ? [...items.slice(0, head), '…', ...items.slice(items.length - tail)]
        : items;
    return { text: kept.map((word) => clip(word)).join(' '), effect };
  });
}

/** Every language tells the same story, so the lines of the first stand for all. */
function exampleDetail(before: ExampleCode | null, after: ExampleCode | null): Detail {
  const [oldCode, newCode] = [new Map(before?.code), new Map(after?.code)];
  const languages = [...new Set([...newCode.keys(), ...oldCode.keys()])];
  const linesOf = (code: Map<string, string>) =>
    code
      .get(languages[0] ?? '')
      ?.trim()
      .split('\n') ?? [];
  const runs = before && after ? compare(linesOf(oldCode), linesOf(newCode)) : [];
  const title = after?.title ?? before?.title ?? 'Example';
  return {
    kind: 'example',
    label: clip(languages.length > 0 ? `${title} (${languages.join(', ')})` : title),
    lines: runs.flatMap(({ items, effect }) =>
      effect ? items.map((line) => ({ text: clip(line), effect })) : [],
    ),
  };
}
