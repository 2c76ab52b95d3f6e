import { severities } from '../../diff/change.ts';
import type { Spelling } from '../../languages/spelling.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { anyType } from '../../model/types.ts';
import type { Block } from '../blocks.ts';
import type { HistoryEntry, HistoryLine } from '../history.ts';
import type { ReleaseContext } from '../release-context.ts';
import { code, withCode } from '../text.ts';

export function historyBlock(
  context: ReleaseContext,
  owner: ApiSymbol,
  entries: HistoryEntry[],
): Block<'history'> {
  // The property may be long gone, and a name is all that a language needs.
  const stepIn = (spelling: Spelling, name: string) =>
    name.endsWith('()')
      ? name
      : spelling.propertyName({ name, required: false, type: anyType }, { owner, side: 'input' });
  const pathOf = (steps: string[]) =>
    code(context.spell((spelling) => steps.map((name) => stepIn(spelling, name)).join('.')));

  const textOf = ({ steps, value, reason, apiVersion }: HistoryLine) => [
    ...(steps.length > 0 ? [pathOf(steps), ' '] : []),
    ...(value === undefined ? [] : [code(value), ' ']),
    ...withCode(reason),
    ...(apiVersion ? [' In ', code(apiVersion), '.'] : []),
  ];

  const releases = entries.map(({ version, after, href, counts, lines }) => ({
    text: after ? `by ${version}` : version,
    href,
    changes: lines.map((line) => ({
      severity: line.severity,
      may: line.may,
      href: line.href,
      text: textOf(line),
    })),
    leftOut: severities.reduce((sum, severity) => sum + counts[severity], -lines.length),
  }));
  return { kind: 'history', releases };
}
