import { type Finding, type Grade, gradeOf, type Report } from '../document/report/blocks.ts';
import { standardInput } from '../values/mention.ts';

interface Annotation {
  level: Grade['level'];
  title: string;
  lines: (string | undefined)[];
  file?: string;
  line?: number;
}

/**
 * Workflow commands, which GitHub shows on the lines of a pull request. The worst come first.
 * `pathOf` gives a file's path from the root of the repository.
 */
export function annotationsOf({ blocks }: Report, pathOf = (file: string) => file): string {
  const command = (annotation: Annotation) => commandOf(annotation, pathOf);
  const unread = blocks
    .filter((block) => block.kind === 'unread')
    .flatMap(({ title, problems, isNote }) =>
      problems.map(({ text, message, hint, file, line }) =>
        command({
          level: isNote ? 'notice' : 'warning',
          title,
          lines: [file ? message : text, hint],
          file,
          line,
        }),
      ),
    );
  const findings = blocks
    .flatMap((block) => (block.kind === 'findings' ? [block.findings] : []))
    .sort(([a], [b]) => gradeOf(a).rank - gradeOf(b).rank)
    .flat();
  const verdicts = blocks
    .filter((block) => block.kind === 'summary')
    .map(
      ({ title, verdict, counts = '' }) =>
        `provdoc: ${oneLine(`${title}: ${verdict} ${counts}`.trim())}\n`,
    );
  return [...unread, ...findings.flatMap(annotate).map(command), ...verdicts].join('');
}

function annotate(finding: Finding): Annotation[] {
  const { isUrgent, subject, place, message, values, notice, advice, url, uses } = finding;
  const title = place ? `${subject} ${place}` : subject;
  const story = `${place || subject}: ${message}`;
  const rest = [notice ?? values.join(' → '), advice, url];
  const { level } = gradeOf(finding);
  if (uses.length === 0) return isUrgent ? [{ level, title, lines: [story, ...rest] }] : [];
  return uses.map(({ file, line, may, object }) => ({
    level: may && level === 'error' ? 'warning' : level,
    title,
    lines: [story, object && `In ${object}.`, may && 'This line may be affected.', ...rest],
    file,
    line,
  }));
}

function commandOf(
  { level, title, lines, file, line }: Annotation,
  pathOf: (file: string) => string,
): string {
  const isPiped = file === standardInput;
  const place = file === undefined || isPiped ? {} : { file: pathOf(file), line: String(line) };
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
