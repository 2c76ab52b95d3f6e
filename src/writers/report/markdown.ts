import { type Change, severities, type Severity } from '../../diff/change.ts';
import type { Comparison } from '../../diff/providers.ts';
import { clip, detailOf, type Piece } from './detail.ts';
import { code, prose } from './markdown-text.ts';
import {
  describeReaches,
  formatCount,
  groupBySubject,
  placeOf,
  summarize,
  titleOf,
} from './summary.ts';

/** GitHub refuses a comment of over 65,536 characters. The rest is for what a workflow adds. */
const maxLength = 64_000;
/** Enough for the headings and the closing note. */
const frameLength = 600;
const maxTitles = 20;
const maxPieces = 24;

const headings: Record<Severity, string> = {
  breaking: 'Breaking changes',
  compatible: 'Compatible changes',
  docs: 'Documentation changes',
};

/** A comment for a pull request. When it must leave changes out, the mildest go first. */
export function markdownReport(comparisons: Comparison[]): string {
  const changes = comparisons.flatMap((comparison) => comparison.changes);
  const { verdict, counts } = summarize(changes);
  const titles = comparisons.slice(0, maxTitles).map((each) => code(clip(titleOf(each))));
  if (comparisons.length > maxTitles) titles.push('…');
  const blocks = [`## ${verdict}`, titles.join(', ') + (counts ? `: ${counts}` : '')];

  let room = maxLength - frameLength - blocks.join('').length;
  let leftOut = changes.length;
  for (const severity of severities) {
    const alike = changes.filter((change) => change.severity === severity);
    const rows: string[] = [];
    for (const change of groupBySubject(alike).flat()) {
      const row = rowOf(change);
      room -= row.length + 1;
      if (room < 0) break;
      rows.push(row);
    }
    if (rows.length > 0) blocks.push(section(severity, alike.length, rows));
    leftOut -= rows.length;
  }
  if (leftOut > 0) {
    const number = leftOut === 1 ? '1 more change does' : `${formatCount(leftOut)} more changes do`;
    blocks.push(`${number} not fit here. \`provdoc diff --format text\` prints all.`);
  }
  return `${blocks.join('\n\n')}\n`;
}

function section(severity: Severity, count: number, rows: string[]): string {
  const heading = `${headings[severity]} (${formatCount(count)})`;
  const table = ['| Symbol | Property | Change |', '| --- | --- | --- |', ...rows].join('\n');
  if (severity !== 'docs') return `### ${heading}\n\n${table}`;
  return `<details>\n<summary>${heading}</summary>\n\n${table}\n\n</details>`;
}

function rowOf(change: Change): string {
  const name = (text: string) => code(clip(text));
  const reaches = describeReaches([change], name);
  const story = [
    prose(clip(change.reason, 500)),
    detailText(change),
    reaches && `Reaches ${reaches}`,
  ];
  const cells = [name(change.symbol), name(placeOf(change)), story.filter(Boolean).join('<br>')];
  return `| ${cells.join(' | ')} |`;
}

function detailText(change: Change): string {
  const detail = detailOf(change);
  if (!detail) return '';
  if (detail.kind === 'values') return detail.values.map(code).join(' → ');
  if (detail.kind === 'example') return prose(detail.label);
  const shown = detail.pieces.slice(0, maxPieces).map(markWords).join(' ');
  return detail.pieces.length > maxPieces ? `${shown} …` : shown;
}

function markWords({ text, effect }: Piece): string {
  const tag = effect === 'added' ? 'ins' : 'del';
  return effect ? `<${tag}>${prose(text)}</${tag}>` : prose(text);
}
