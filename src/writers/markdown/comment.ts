// A report as a comment on a pull request.
import type { Html, RootContent } from 'mdast';
import { type Finding, type Grade, gradeOf, type Report } from '../../document/report/blocks.ts';
import { andMore } from '../../document/text.ts';
import { groupBy } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import { clip } from '../../model/text.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { lineOf, plain } from './context.ts';
import { commonEscapes } from './escapes.ts';
import { details } from './flavours/shared.ts';
import { heading, inlineCode, joined, type Line, link, table, tableRow } from './nodes.ts';
import { serialise } from './serialise.ts';

/** GitHub refuses a comment of over 65,536 characters. The rest is for what a workflow adds. */
const maxLength = 64_000;
/** Enough for the headings and the closing note. */
const frameLength = 600;
const maxName = 200;
const maxPieces = 24;
const maxListed = 20;

const html = (value: string): Html => ({ type: 'html', value });
const lineBreak = html('<br>');

/** When it must leave findings out, the mildest go first. */
export function commentOf({ summary, columns, leftOut, blocks }: Report): string {
  const titles = blocks.flatMap((block) => (block.kind === 'summary' ? block.title : []));
  const problemNodes = (areNotes: boolean) =>
    blocks
      .filter((block) => block.kind === 'unread')
      .filter(({ isNote = false }) => isNote === areNotes)
      .flatMap(({ title, problems }) => [
        heading(3, [text(title)]),
        paragraph(joined(listed(linesOf(problems)), lineBreak)),
      ]);
  const nodes: RootContent[] = [
    heading(2, [text(summary.verdict)]),
    paragraph(joined([joined(listed(titles), ', '), plain(summary.counts)], ': ')),
    ...problemNodes(false),
  ];
  const notes = problemNodes(true);
  const findings = blocks
    .flatMap((block) => (block.kind === 'findings' ? block.findings : []))
    .sort(
      (a, b) =>
        compareNames(a.section ?? '', b.section ?? '') ||
        gradeOf(a).rank - gradeOf(b).rank ||
        compareNames(a.file ?? a.subject, b.file ?? b.subject),
    );

  let room = maxLength - frameLength - write([...nodes, ...notes]).length;
  let unshown = findings.length;
  for (const [title, alike] of groupBy(findings, (it) => it.section ?? gradeOf(it).heading)) {
    const grade = alike[0].section ? { heading: title } : gradeOf(alike[0]);
    const rows: Line[][] = [];
    for (const finding of alike) {
      const row = cellsOf(finding);
      room -= write([tableRow(row)]).length;
      if (room < 0) break;
      rows.push(row);
    }
    if (rows.length === 0) break;
    nodes.push(
      ...section(grade, alike.length, table(columns.map(plain), rows, { keepsEmpty: true })),
    );
    unshown -= rows.length;
  }
  nodes.push(...notes);
  if (unshown === 0) return write(nodes);
  const note = lineOf(leftOut(unshown), { languages: [] });
  return write([...nodes, paragraph(note)]);
}

/** Without `hasHtml`, code stays a code span, where GitHub looks for nothing. */
function write(nodes: RootContent[]): string {
  const targets = { idOf: () => undefined, urlOf: (href: string) => href };
  return serialise(nodes, targets, { escapes: commonEscapes, hasHtml: false, fold: details });
}

function section(
  grade: Pick<Grade, 'heading' | 'isFolded'>,
  count: number,
  children: RootContent[],
): RootContent[] {
  const title = `${grade.heading} (${count.toLocaleString('en')})`;
  return grade.isFolded
    ? [{ type: 'fold', title, isOpen: false, children }]
    : [heading(3, [text(title)]), ...children];
}

function cellsOf(finding: Finding): Line[] {
  const { subject, place, message, values, reaches, advice = '', url, uses } = finding;
  const name = (raw: string) => code(clip(raw, maxName));
  const story = [
    prose(clip(message, 600)),
    joined(
      values.map((value) => code(value.trim() || '""')),
      ' → ',
    ),
    editLine(finding),
    reaches
      ? [text('Reaches '), ...joined(reaches.named.map(name), ', '), ...plain(reaches.rest)]
      : [],
    prose(advice),
    ...listed(uses.map((use) => use.text)),
  ];
  const symbol = joined([name(finding.file ?? ''), link(url, name(subject))], lineBreak);
  return [symbol, name(place), joined(story, lineBreak)];
}

function editLine(finding: Finding): Line {
  const edit = finding.edit();
  if (edit?.kind !== 'words') return prose(edit?.label ?? '');
  const shown = edit.pieces.slice(0, maxPieces).map(({ kind, text: words }) => {
    const tag = kind === 'added' ? 'ins' : kind === 'removed' && 'del';
    return tag ? [html(`<${tag}>`), ...prose(words), html(`</${tag}>`)] : prose(words);
  });
  return joined([...shown, plain(edit.pieces.length > maxPieces && '…')], ' ');
}

/** The first few, and how many more there are. */
function listed(items: string[]): Line[] {
  const more = plain(andMore(items.length - maxListed));
  return [...items.slice(0, maxListed).map((item) => code(clip(item, 300))), more];
}

const unprintable = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
const quotedOrWord = /`([^`]+)`([.,;:)]*)(?= |$)|\S+/g;
const ordinaryWord = /^(?!GH-\d)[("]*[\p{L}\p{N}'’/…→-]+[.,;:?!)"]*$/iu;

/**
 * GitHub finds mentions, issue numbers and bare links after it has read backslash escapes, and
 * leaves only code alone. So whatever is not an ordinary word is written as code.
 */
function prose(raw: string): Line {
  const words = [...oneLine(raw).matchAll(quotedOrWord)].map(([word, quoted, punctuation]) => {
    if (quoted !== undefined) return [...code(quoted), ...plain(punctuation)];
    if (ordinaryWord.test(word)) return plain(word);
    const end = /.[.,;]$/.test(word) ? -1 : word.length;
    return [...code(word.slice(0, end)), ...plain(word.slice(end))];
  });
  return joined(words, ' ');
}

/** Any text as code that also holds inside a table cell. */
function code(raw: string): Line {
  // Parsers disagree on whether a backslash before an escaped pipe ends the cell.
  const value = oneLine(raw).replaceAll('\\|', '\\\u2060|');
  return value ? [inlineCode(value)] : [];
}

function oneLine(raw: string): string {
  return raw.replace(unprintable, ' ').trim();
}

/** Problems often share a hint, which is given once. */
function linesOf(problems: { text: string; hint?: string }[]): string[] {
  const hints = new Set(problems.flatMap(({ hint }) => hint ?? []));
  return [...problems.map((problem) => problem.text), ...hints];
}
