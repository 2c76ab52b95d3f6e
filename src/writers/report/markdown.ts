import type { Html, Nodes, RootContent, TableRow } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import { type Change, placeOf, severities, type Severity } from '../../diff/change.ts';
import type { Comparison } from '../../diff/providers.ts';
import type { Problem } from '../../model/problem.ts';
import { clip, detailOf, type Piece } from './detail.ts';
import { code, joined, type Phrase, prose, text } from './markdown-text.ts';
import {
  reachesOf,
  formatCount,
  groupBySubject,
  storyOf,
  summarize,
  titleOf,
  unreadText,
  useText,
} from './summary.ts';

/** GitHub refuses a comment of over 65,536 characters. The rest is for what a workflow adds. */
const maxLength = 64_000;
/** Enough for the headings and the closing note. */
const frameLength = 600;
const maxTitles = 20;
const maxPieces = 24;
const maxListed = 20;

const headings: Record<Severity, string> = {
  breaking: 'Breaking changes',
  accepted: 'Accepted breaks',
  compatible: 'Compatible changes',
  docs: 'Documentation changes',
};

/** A comment for a pull request. When it must leave changes out, the mildest go first. */
export function markdownReport(comparisons: Comparison[], unread: Problem[] = []): string {
  const changes = comparisons.flatMap((comparison) => comparison.changes);
  const { verdict, counts } = summarize(comparisons, unread);
  const titles = comparisons.slice(0, maxTitles).map((each) => code(clip(titleOf(each))));
  if (comparisons.length > maxTitles) titles.push(text('…'));
  const children: RootContent[] = [
    { type: 'heading', depth: 2, children: text(verdict) },
    {
      type: 'paragraph',
      children: joined([joined(titles, text(', ')), text(counts ?? '')], text(': ')),
    },
    ...unreadSection(unread),
  ];

  let room = maxLength - frameLength - write({ type: 'root', children }).length;
  let leftOut = changes.length;
  for (const severity of severities) {
    const alike = changes.filter((change) => change.severity === severity);
    const rows: TableRow[] = [];
    for (const change of groupBySubject(alike).flat()) {
      const row = rowOf(change);
      room -= write(row).length;
      if (room < 0) break;
      rows.push(row);
    }
    if (rows.length > 0) children.push(...section(severity, alike.length, rows));
    leftOut -= rows.length;
  }
  if (leftOut > 0) {
    const number = leftOut === 1 ? '1 more change does' : `${formatCount(leftOut)} more changes do`;
    children.push({
      type: 'paragraph',
      children: [
        ...text(`${number} not fit here. `),
        ...code('provdoc diff --format text'),
        ...text(' prints all.'),
      ],
    });
  }
  return write({ type: 'root', children });
}

const write = (node: Nodes) =>
  toMarkdown(node, { extensions: [gfmTableToMarkdown({ tablePipeAlign: false })] });
const html = (value: string): Html => ({ type: 'html', value });
const tableRow = (cells: Phrase[]): TableRow => ({
  type: 'tableRow',
  children: cells.map((children) => ({ type: 'tableCell', children })),
});

/** The first few, and how many more there are. */
function listed(items: string[]): Phrase[] {
  const rest = items.length - maxListed;
  const more = rest > 0 ? [text(`and ${formatCount(rest)} more`)] : [];
  return [...items.slice(0, maxListed).map((item) => code(clip(item, 300))), ...more];
}

function unreadSection(unread: Problem[]): RootContent[] {
  if (unread.length === 0) return [];
  return [
    { type: 'heading', depth: 3, children: text('Not checked') },
    { type: 'paragraph', children: joined(listed(unread.map(unreadText)), [html('<br>')]) },
  ];
}

function section(severity: Severity, count: number, rows: TableRow[]): RootContent[] {
  const heading = `${headings[severity]} (${formatCount(count)})`;
  const head = tableRow(['Symbol', 'Property', 'Change'].map(text));
  const table: RootContent = { type: 'table', children: [head, ...rows] };
  if (severity !== 'docs') return [{ type: 'heading', depth: 3, children: text(heading) }, table];
  return [html(`<details>\n<summary>${heading}</summary>`), table, html('</details>')];
}

function rowOf(change: Change): TableRow {
  const { uses = [], advice, url } = change;
  const name = (raw: string) => code(clip(raw));
  const { named, rest } = reachesOf([change]);
  const reaches = [...text('Reaches '), ...joined(named.map(name), text(', ')), ...text(rest)];
  const story = [
    prose(storyOf({ ...change, reason: clip(change.reason, 500) })),
    details(change),
    named.length > 0 ? reaches : [],
    prose(advice ?? ''),
    ...listed(uses.map(useText)),
  ];
  const symbol: Phrase = url
    ? [{ type: 'link', url, children: name(change.symbol) }]
    : name(change.symbol);
  return tableRow([symbol, name(placeOf(change)), joined(story, [html('<br>')])]);
}

function details(change: Change): Phrase {
  const detail = detailOf(change);
  if (!detail) return [];
  if (detail.kind === 'values')
    return joined(
      detail.values.map((value) => code(value.trim() || '""')),
      text(' → '),
    );
  if (detail.kind === 'example') return prose(detail.label);
  const shown = detail.pieces.slice(0, maxPieces).map(markWords);
  return joined([...shown, text(detail.pieces.length > maxPieces ? '…' : '')], text(' '));
}

function markWords({ text: words, effect }: Piece): Phrase {
  const tag = effect === 'added' ? 'ins' : 'del';
  return effect ? [html(`<${tag}>`), ...prose(words), html(`</${tag}>`)] : prose(words);
}
