import { type Change, isBreak, placeOf, type Severity } from '../../diff/change.ts';
import type { Comparison } from '../../diff/providers.ts';
import type { Problem } from '../../model/problem.ts';
import { standardInput } from '../../values/mention.ts';
import { detailOf } from './detail.ts';
import { groupBySubject, storyOf, verdictLine } from './summary.ts';

interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  lines: (string | undefined)[];
  file?: string;
  line?: number;
}

const levels: Record<Severity, Annotation['level']> = {
  breaking: 'error',
  accepted: 'notice',
  compatible: 'warning',
  docs: 'warning',
};

/** Workflow commands, which GitHub shows on the lines of a pull request. The worst come first. */
export function githubReport(comparisons: Comparison[], unread: Problem[] = []): string {
  const changes = groupBySubject(comparisons.flatMap((it) => it.changes)).flat();
  const annotations = [...unread.map(annotationOfProblem), ...changes.flatMap(annotationsOf)];
  const verdicts = comparisons.map((it) => `provdoc: ${oneLine(verdictLine(it, unread))}\n`);
  return annotations.map(commandOf).join('') + verdicts.join('');
}

function annotationsOf(change: Change): Annotation[] {
  const { severity, symbol, advice, url, uses } = change;
  const title = [symbol, placeOf(change)].filter(Boolean).join(' ');
  const story = [placeOf(change) || symbol, storyOf(change)].join(': ');
  const detail = detailOf(change);
  const notice = change.kind === 'deprecation-changed' ? change.after : undefined;
  const values = detail?.kind === 'values' ? detail.values.join(' → ') : undefined;
  const rest = [typeof notice === 'string' ? notice : values, advice, url];
  const level = levels[severity];
  if (!uses) return isBreak(change) ? [{ level, title, lines: [story, ...rest] }] : [];
  return uses.map(({ file, line, may }) => ({
    level: may && level === 'error' ? 'warning' : level,
    title,
    lines: [story, may && 'This line may be affected.', ...rest],
    file,
    line,
  }));
}

function annotationOfProblem({ file, place, message, hint }: Problem): Annotation {
  const line = Number(/^line (\d+)/.exec(place ?? '')?.[1] ?? 1);
  return { level: 'warning', title: 'Not checked', lines: [message, hint], file, line };
}

function commandOf({ level, title, lines, file, line }: Annotation): string {
  const isPiped = file === standardInput;
  const place = file === undefined || isPiped ? {} : { file, line: String(line) };
  const properties = Object.entries<string | undefined>({ ...place, title }).map(
    ([key, value = '']) => `${key}=${escaped(oneLine(value), /[%:,]/g)}`,
  );
  const shown = [...lines, isPiped && `At line ${line} of standard input.`];
  const message = shown.flatMap((it) => (it ? oneLine(it) : [])).join('\n');
  return `::${level} ${properties.join(',')}::${escaped(message, /[%\n]/g)}\n`;
}

function escaped(text: string, marks: RegExp): string {
  return text.replace(marks, encodeURIComponent);
}

/** The runner also obeys `##[command]` anywhere in a line. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ').replaceAll('##[', '## [');
}
