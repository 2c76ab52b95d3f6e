import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { ExampleCode } from '../../diff/change.ts';
import { type LanguageId, languageIds, languageLabels } from '../../model/language.ts';
import { highlighter } from './code-block.ts';
import { countOf } from '../../document/page-titles.ts';
import { diffLines, type Hunk } from '../../document/changes/line-diff.ts';

/** The line differences of one example, for each language that has any. */
export function exampleDiffHtml(
  before: ExampleCode | null,
  after: ExampleCode | null,
  offered: LanguageId[],
): string {
  const [older, newer] = [new Map(before?.code), new Map(after?.code)];
  const keys = [...new Set([...newer.keys(), ...older.keys()])];
  const isOffered = (key: string) => offered.some((language) => language === key);
  const listings = keys.map((key) =>
    h('.code.line-diff', { dataLang: isOffered(key) ? key : undefined }, [
      isOffered(key) ? undefined : h('p.code-note', labelOf(key)),
      ...listing(older.get(key), newer.get(key), key),
    ]),
  );
  const others = offered.filter((language) => !keys.includes(language));
  const changed = keys.filter(isOffered).map(labelOf);
  const note =
    others.length > 0 && changed.length > 0
      ? [
          h(
            'p.change-note',
            { dataLang: others.join(' ') },
            `Differs in ${changed.join(', ')} only.`,
          ),
        ]
      : [];
  return toHtml([...note, ...listings], { allowDangerousHtml: true });
}

function labelOf(key: string): string {
  const language = languageIds.find((id) => id === key);
  return language ? languageLabels[language] : key;
}

function listing(before: string | undefined, after: string | undefined, syntax: string) {
  const [older, newer] = [before?.split('\n') ?? [], after?.split('\n') ?? []];
  const hunks = diffLines(older, newer);
  const oldHtml = highlightLines(
    older,
    syntax,
    hunks.flatMap((hunk) => shownLines(hunk)[0]),
  );
  const newHtml = highlightLines(
    newer,
    syntax,
    hunks.flatMap((hunk) => shownLines(hunk)[1]),
  );
  const line = (tag: string, html = '') => h(tag, [{ type: 'raw', value: html }]);

  return hunks.map((hunk) => {
    switch (hunk.kind) {
      case 'edit':
        return h('.lines', [
          ...hunk.removed.map((at) => line('del', oldHtml[at])),
          ...hunk.added.map((at) => line('ins', newHtml[at])),
        ]);
      case 'same':
        // The second of each pair only shows side by side.
        return h(
          '.lines',
          hunk.lines.flatMap((at) => [line('div', newHtml[at]), line('div.twin', newHtml[at])]),
        );
      case 'unchanged':
        return h('p.skipped', countOf(hunk.count, 'unchanged line'));
      case 'omitted':
        return h('p.skipped', `${countOf(hunk.count, 'more changed line')}: see the reference`);
    }
  });
}

function shownLines(hunk: Hunk): [older: number[], newer: number[]] {
  if (hunk.kind === 'edit') return [hunk.removed, hunk.added];
  return [[], hunk.kind === 'same' ? hunk.lines : []];
}

/** Highlights as far as is shown. The highlighter's spans never nest, but do run across lines. */
function highlightLines(lines: string[], syntax: string, shown: number[]): string[] {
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
