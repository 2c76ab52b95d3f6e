import { gather, lazy } from '../../model/maps.ts';
import { unicodeEscape } from '../../model/text.ts';

/** Text as a string literal, in which nothing is interpolated. */
export function quoted(text: string): string {
  if (/^[\w ./:-]*$/.test(text)) return `"${text}"`;
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(/[\p{Cc}\u2028\u2029]/gu, escapeControl)
    .replace(/([$%])\{/g, '$1$1{');
  return `"${escaped}"`;
}

function escapeControl(character: string): string {
  if ('\n\r\t'.includes(character)) return JSON.stringify(character).slice(1, -1);
  return unicodeEscape(character);
}

/** The lines of `head { … }`. */
export function block(head: string, body: string[]): string[] {
  if (body.length === 0) return [`${head} {}`];
  return [`${head} {`, ...body.map((line) => line && `  ${line}`), '}'];
}

export type Assignment = [name: string, value: string];

/** The lines of adjacent arguments. `terraform fmt` aligns the `=` of each run of one-line values. */
export function assignments(entries: Assignment[]): string[] {
  const runs: Assignment[][] = [[]];
  for (const entry of entries) {
    if (entry[1].includes('\n')) runs.push([entry], []);
    else runs.at(-1)?.push(entry);
  }
  return gather(runs, (run) => {
    const width = Math.max(...run.map(([name]) => widthOf(name)));
    return gather(run, ([name, value]) =>
      `${name}${' '.repeat(width - widthOf(name))} = ${value}`.split('\n'),
    );
  });
}

/** It takes as long to make as several pages do. */
const graphemes = lazy(() => new Intl.Segmenter('en'));

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : Array.from(graphemes().segment(text)).length;
}

/** Puts an empty line between groups of lines. */
export function spaced(groups: string[][]): string[] {
  return gather(groups, (lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}
