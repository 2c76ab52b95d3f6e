import { type Change, placeOf, type Severity } from '../../diff/change.ts';
import type { Comparison } from '../../diff/providers.ts';
import type { Problem } from '../../model/problem.ts';
import { detailOf, type Piece } from './detail.ts';
import {
  reachesOf,
  formatCount,
  groupBySubject,
  storyOf,
  summarize,
  unreadText,
  useText,
  verdictLine,
} from './summary.ts';

export type Tone = Severity | 'added' | 'removed' | 'heading' | 'plain';

/** Makes text safe for the output, and may colour it. A tone only repeats what the text says. */
type Paint = (text: string, tone: Tone) => string;

const severityWidth = 'compatible'.length;
const detailIndent = ' '.repeat(severityWidth + 4);
const maxExampleLines = 12;

export function textReport(
  comparisons: Comparison[],
  paint: Paint,
  unread: Problem[] = [],
): string {
  const blocks = comparisons.flatMap((comparison) => {
    const { counts } = summarize([comparison], unread);
    return [
      [paint(verdictLine(comparison, unread), 'heading'), counts ?? []].flat(),
      ...groupBySubject(comparison.changes).map((changes) => subjectLines(changes, paint)),
    ];
  });
  if (unread.length > 0) {
    const lines = unread.map((problem) => `  ${paint(unreadText(problem), 'plain')}`);
    blocks.push([paint('Not checked', 'heading'), ...lines]);
  }
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

function subjectLines(changes: [Change, ...Change[]], paint: Paint): string[] {
  const [{ symbol, subject }] = changes;
  const { named, rest } = reachesOf(changes);
  const reaches = named.map((name) => paint(name, 'plain')).join(', ') + rest;
  return [
    `${paint(symbol, 'heading')} (${subject.kind})`,
    ...(reaches ? [`  Reaches ${reaches}`] : []),
    ...changes.flatMap((change) => {
      const severity = paint(change.severity.padEnd(severityWidth), change.severity);
      const sentence = [placeOf(change), storyOf(change)].filter(Boolean).join(': ');
      return [
        `  ${severity}  ${paint(sentence, 'plain')}`,
        ...detailLines(change, paint).map((line) => detailIndent + line),
        ...[
          change.advice ?? [],
          change.url ?? [],
          change.uses?.map((use) => `at ${useText(use)}`) ?? [],
        ]
          .flat()
          .map((line) => detailIndent + paint(line, 'plain')),
      ];
    }),
  ];
}

function detailLines(change: Change, paint: Paint): string[] {
  const detail = detailOf(change);
  if (!detail) return [];
  if (detail.kind === 'values') return [paint(detail.values.join(' → '), 'plain')];
  if (detail.kind === 'words') {
    return [
      detail.pieces.map((piece) => paint(markWords(piece), piece.effect ?? 'plain')).join(' '),
    ];
  }
  const leftOut = detail.lines.length - maxExampleLines;
  return [
    paint(detail.label, 'plain'),
    ...detail.lines
      .slice(0, maxExampleLines)
      .map(({ text, effect }) =>
        paint(`${effect === 'added' ? '+' : '-'} ${text}`, effect ?? 'plain'),
      ),
    ...(leftOut > 0 ? [`… and ${formatCount(leftOut)} more`] : []),
  ];
}

/** The marks of `git diff --word-diff`. */
function markWords({ text, effect }: Piece): string {
  return effect === 'added' ? `{+${text}+}` : effect === 'removed' ? `[-${text}-]` : text;
}
