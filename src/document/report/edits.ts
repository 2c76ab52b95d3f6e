// What a report shows of a change's two sides. It compares the source text, where a page compares
// the parsed text, as parsing thousands of descriptions would make a command slow.
import { type Change, effectOf, type ExampleCode } from '../../diff/change.ts';
import type { JsonValue } from '../../model/property.ts';
import { clip } from '../../model/text.ts';
import { liftLanguageSpans } from '../../prose/source/language-spans.ts';
import { diffLines, linesBySyntax } from '../changes/line-diff.ts';
import type { Word } from '../changes/shown-words.ts';
import { diffWords } from '../changes/word-diff.ts';
import { isAboutData, isAboutText, lacksType, valueText } from '../changes/wording.ts';
import { andMore } from '../text.ts';
import type { Edit, Piece } from './blocks.ts';

const maxLength = 200;
const maxLines = 12;
const wordLimits = { context: 6, slack: 1, text: 2000, edits: 300 };

export function shownValues(change: Change): string[] {
  const { kind, before, after, path } = change;
  const isData = isAboutData(change);
  // The reason says which way a flag went.
  const isFlag = (value: JsonValue) => value === null || (typeof value === 'boolean' && !isData);
  if (kind === 'example-changed' || isAboutText(change) || [before, after].every(isFlag)) return [];
  const show = (value: JsonValue) =>
    value === null ? 'none' : clip(valueText(change, value), maxLength);
  if (effectOf(change) === 'changed') return [before, after].map(show);
  if (lacksType(change)) return [];
  // The heading already names a symbol that came or went.
  return path === null && !isData ? [] : [show(before ?? after)];
}

export function editOf(change: Change): Edit | undefined {
  const { kind, before, after } = change;
  if (kind === 'example-changed')
    return exampleEdit(before as ExampleCode | null, after as ExampleCode | null);
  if (!isAboutText(change)) return undefined;
  const pieces = diffWords(wordsOf(before), wordsOf(after), wordLimits).flatMap((stretch) => {
    const text = stretch.kind === 'gap' ? '…' : stretch.words[0]?.text.trim();
    return text ? { kind: stretch.kind, text } : [];
  });
  const differs = pieces.some((it) => it.kind === 'added' || it.kind === 'removed');
  return differs ? { kind: 'words', pieces } : undefined;
}

/** They all look alike, so each stretch of them comes back as one. */
function wordsOf(text: JsonValue): Word[] {
  if (typeof text !== 'string') return [];
  // With no language to spell for, each span leaves its own text.
  const words = liftLanguageSpans(text, []).match(/\S+/g) ?? [];
  return words.map((word) => ({ text: `${word} ` }));
}

/** Every language tells the same story, so the lines of the first stand for all. */
function exampleEdit(before: ExampleCode | null, after: ExampleCode | null): Edit {
  const sides = linesBySyntax(before, after);
  const languages = sides.map(({ syntax }) => syntax);
  const { older = [], newer = [] } = sides[0] ?? {};
  const hunks = before && after ? diffLines(older, newer) : [];
  const marked = (kind: Piece['kind'], code: string[], lines: number[]) =>
    lines.map((at) => ({ kind, text: clip(code[at] ?? '', maxLength) }));
  const pieces = hunks.flatMap((hunk) =>
    hunk.kind === 'edit'
      ? [...marked('removed', older, hunk.removed), ...marked('added', newer, hunk.added)]
      : [],
  );
  const last = hunks.at(-1);
  const leftOut =
    Math.max(pieces.length - maxLines, 0) + (last?.kind === 'omitted' ? last.count : 0);
  const title = after?.title ?? before?.title ?? 'Example';
  return {
    kind: 'lines',
    label: clip(languages.length > 0 ? `${title} (${languages.join(', ')})` : title, maxLength),
    pieces: pieces.slice(0, maxLines),
    note: andMore(leftOut),
  };
}
