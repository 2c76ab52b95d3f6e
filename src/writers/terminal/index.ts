import { severityLabel } from '../../diff/change.ts';
import type { Answer, AnswerBlock } from '../../document/answer.ts';
import type { Edit, Finding, Findings, ReportBlock } from '../../document/report/blocks.ts';
import { answerNodes } from '../markdown/answer.ts';
import { flow, indented, painted, type Screen, type Style } from './layout.ts';

const colours: Record<Finding['severity'] | 'added' | 'removed', Style> = {
  error: 'red',
  warning: 'yellow',
  breaking: 'red',
  accepted: 'yellow',
  compatible: 'green',
  docs: 'cyan',
  added: 'green',
  removed: 'red',
};

const severityWidth = 'compatible'.length;
const detailIndent = ' '.repeat(severityWidth + 4);

export function terminalText({ language, blocks }: Answer, screen: Screen): string {
  const linesOf = (block: AnswerBlock) =>
    block.kind === 'summary' || block.kind === 'findings' || block.kind === 'unread'
      ? reportLines(block, screen)
      : flow(answerNodes({ language, blocks: [block] }), screen);
  const written = blocks.map(linesOf).filter((lines) => lines.length > 0);
  return written.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

/** These are not wrapped, so that `grep` finds a whole finding. */
function reportLines(block: ReportBlock, screen: Screen): string[] {
  const bold = (text: string) => painted('bold', screen.clean(text), screen);
  if (block.kind === 'summary')
    return [bold(`${block.title}: ${block.verdict}`), block.counts ?? []].flat();
  if (block.kind === 'unread')
    return [bold(block.title), ...block.problems.map(({ text }) => `  ${screen.clean(text)}`)];
  return [`${bold(block.subject)} (${block.label})`, ...findingLines(block, screen)];
}

function findingLines({ subject: heading, reaches, findings }: Findings, screen: Screen): string[] {
  const { clean } = screen;
  return [
    ...(reaches ? [clean(`  Reaches ${reaches.named.join(', ')}${reaches.rest}`)] : []),
    ...findings.flatMap((finding) => {
      const { severity, may, subject, message, values, edit, advice, url, uses } = finding;
      const place = finding.place || (subject === heading ? '' : subject);
      const mark = painted(
        colours[severity],
        severityLabel({ severity, may }).padEnd(severityWidth),
        screen,
      );
      const rest = [values.join(' → '), advice, url, ...uses.map(({ text }) => `at ${text}`)];
      const details = [
        ...editLines(edit(), screen),
        ...rest.flatMap((it) => (it ? clean(it) : [])),
      ];
      return [
        `  ${mark}  ${clean(place ? `${place}: ${message}` : message)}`,
        ...indented(details, detailIndent),
      ];
    }),
  ];
}

/** With the marks of `git diff`. */
function editLines(edit: Edit | undefined, screen: Screen): string[] {
  if (!edit) return [];
  const pieces = edit.pieces.map(({ kind, text }) => {
    if (kind !== 'added' && kind !== 'removed') return screen.clean(text);
    const [line, words] =
      kind === 'added' ? [`+ ${text}`, `{+${text}+}`] : [`- ${text}`, `[-${text}-]`];
    return painted(colours[kind], screen.clean(edit.kind === 'lines' ? line : words), screen);
  });
  if (edit.kind === 'words') return [pieces.join(' ')];
  return [screen.clean(edit.label), pieces, edit.note ? `… ${edit.note}` : []].flat();
}
