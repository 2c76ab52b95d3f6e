import type { Difference, LineListing } from '../../document/changes/blocks.ts';
import { describeSkipped, type Hunk } from '../../document/changes/line-diff.ts';
import type { Word } from '../../document/changes/shown-words.ts';
import type { Stretch } from '../../document/changes/word-diff.ts';
import type { Words } from '../../document/text.ts';
import type { Highlighter } from '../highlight/index.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element } from './markup.ts';
import { wordsHtml } from './text.ts';

type Lines = Extract<Difference, { kind: 'lines' }>;

export function textDifferenceHtml(difference: Exclude<Difference, Lines>): Content {
  if (difference.kind === 'values') {
    const side = (tag: string, words?: Words) =>
      words !== undefined && element(tag, {}, wordsHtml(words));
    return element(
      'p',
      { class: 'value-diff' },
      side('del', difference.before),
      ' ',
      side('ins', difference.after),
    );
  }
  const { variants, sameNote } = difference;
  return variants.map(({ languages, value }) => {
    const attributes = { 'data-lang': variants.length > 1 && languages.join(' ') };
    return value
      ? element('p', { class: 'word-diff', ...attributes }, value.map(stretchHtml))
      : element('p', { class: 'change-note', ...attributes }, sameNote);
  });
}

export function linesHtml(
  { caption, note, listings }: Lines,
  { highlighter }: HtmlContext,
): Content {
  return element(
    'div',
    { class: 'example-diff' },
    note &&
      element('p', { class: 'change-note', 'data-lang': note.languages.join(' ') }, note.text),
    listings.map((listing) =>
      element(
        'div',
        { class: 'code line-diff', 'data-lang': listing.language },
        !listing.language && element('p', { class: 'code-note' }, listing.label),
        caption && element('p', { class: 'code-note' }, caption),
        hunksHtml(listing, highlighter),
      ),
    ),
  );
}

function stretchHtml({ kind, words }: Stretch): Content {
  if (kind === 'gap') return element('span', { class: 'gap' }, ' […] ');
  const content = words.map(wordHtml);
  return kind === 'same' ? content : element(kind === 'added' ? 'ins' : 'del', {}, content);
}

function wordHtml({ text, isCode, isStrong, isEmphasised, href }: Word): Content {
  const tags = [isCode && 'code', isEmphasised && 'em', isStrong && 'strong'];
  const content = tags.reduce<Content>(
    (inner, tag) => (tag ? element(tag, {}, inner) : inner),
    text,
  );
  return href === undefined || !text.trim() ? content : element('a', { href }, content);
}

function hunksHtml(
  { older, newer, syntax, hunks }: LineListing,
  highlighter: Highlighter,
): Content {
  const [oldHtml = [], newHtml = []] = [older, newer].map((lines, side) =>
    highlightLines(
      highlighter,
      lines,
      syntax,
      hunks.flatMap((hunk) => shownLines(hunk)[side] ?? []),
    ),
  );
  const line = (tag: string, html = '', className?: string) =>
    element(tag, { class: className }, { html });

  return hunks.map((hunk) => {
    if ('count' in hunk) return element('p', { class: 'skipped' }, describeSkipped(hunk));
    const lines =
      hunk.kind === 'edit'
        ? [
            hunk.removed.map((at) => line('del', oldHtml[at])),
            hunk.added.map((at) => line('ins', newHtml[at])),
          ]
        : // The second of each pair only shows side by side.
          hunk.lines.map((at) => [line('div', newHtml[at]), line('div', newHtml[at], 'twin')]);
    return element('div', { class: 'lines' }, lines);
  });
}

function shownLines(hunk: Hunk): [older: number[], newer: number[]] {
  if (hunk.kind === 'edit') return [hunk.removed, hunk.added];
  return [[], hunk.kind === 'same' ? hunk.lines : []];
}

/** Highlights as far as is shown. The highlighter's spans never nest, but do run across lines. */
function highlightLines(
  highlighter: Highlighter,
  lines: string[],
  syntax: string,
  shown: number[],
): string[] {
  const needed = lines.slice(0, Math.max(-1, ...shown) + 1);
  let open = '';
  return highlighter
    .highlight(needed.join('\n'), syntax)
    .split('\n')
    .map((html) => {
      const line = open + html;
      const lastTag = line.match(/<[^>]*>/g)?.at(-1) ?? '</span>';
      open = lastTag === '</span>' ? '' : lastTag;
      return open ? `${line}</span>` : line;
    });
}
