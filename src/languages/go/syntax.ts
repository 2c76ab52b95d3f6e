import { unicodeEscape } from '../../model/text.ts';
import { remembering } from '../../values/remembering.ts';
import { block } from '../shared/layout.ts';

/** Go has JSON's escapes, but refuses half a surrogate pair and a raw byte order mark. */
export function quoted(text: string): string {
  return JSON.stringify(text.replace(/\p{Cs}/gu, '\ufffd')).replace(
    /[\p{Cc}\u2028\u2029\ufeff]/gu,
    unicodeEscape,
  );
}

const longestInlineItem = 48;

export function sliceLiteral(type: string, items: string[]): string {
  const [first = ''] = items;
  if (items.length === 1 && first.length <= longestInlineItem && !first.includes('\n')) {
    return `${type}{${first}}`;
  }
  const lines = items.map((item) => `${item},`);
  return block(`${type}{`, lines, '}', '\t');
}

export type KeyedValue = [key: string, value: string];

/** A struct or map, with its values aligned as gofmt leaves them. */
export function keyedLiteral(type: string, entries: KeyedValue[]): string {
  const lines = alignedRuns(entries).flatMap((run) => {
    const width = Math.max(...run.map(([key]) => widthOf(key)));
    return run.map(([key, value]) => `${key}: ${' '.repeat(width - widthOf(key))}${value},`);
  });
  return block(`${type}{`, lines, '}', '\t');
}

const widthOf = remembering((text) => Array.from(text).length);

const smallKey = 40;
const outlierRatio = 2.5;
const byteLengthOf = remembering((text) => new TextEncoder().encode(text).length);

/**
 * gofmt starts a new column at a value of several lines and, once keys are long, at a key whose
 * size is far from the geometric mean of those above it. See `exprList` in go/printer.
 */
function alignedRuns(entries: KeyedValue[]): KeyedValue[][] {
  const runs: KeyedValue[][] = [];
  let run: KeyedValue[] = [];
  let previous = 0;
  let logSum = 0;
  for (const entry of entries) {
    const size = entry[1].includes('\n') ? 0 : byteLengthOf(entry[0]);
    const ratio = size / Math.exp(logSum / run.length);
    const isAlike =
      Math.max(size, previous) <= smallKey || (outlierRatio * ratio > 1 && ratio < outlierRatio);
    if (size === 0 || previous === 0 || !isAlike) {
      runs.push((run = []));
      logSum = 0;
    }
    run.push(entry);
    logSum += Math.log(size);
    previous = size;
  }
  return runs;
}
