// What `provdoc diff` says.
import {
  type Change,
  isBreak,
  placeOf,
  severities,
  type Severity,
  type Use,
} from '../../diff/change.ts';
import type { ProviderChanges } from '../../diff/providers.ts';
import { groupBy } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import type { Problem } from '../../model/problem.ts';
import { countOf } from '../../model/text.ts';
import type { Answer } from '../answer.ts';
import { andMore } from '../text.ts';
import { type Finding, type Findings, gradeOf, type Reaches } from './blocks.ts';
import type { Report, Summary } from './blocks.ts';
import { editOf, shownValues } from './edits.ts';
import { leftOutOf, nameOfFile, unreadBlocks } from './parts.ts';
import { summarize } from './summary.ts';

const namedReaches = 3;

export function diffReport(
  comparisons: ProviderChanges[],
  unread: Problem[] = [],
  notes: Problem[] = [],
): Report {
  const summary = summarize(comparisons, unread);
  const ofNoChange: Summary[] = comparisons[0]
    ? []
    : [{ kind: 'summary', title: 'Pins', ...summary }];
  return {
    summary,
    columns: ['Symbol', 'Property', 'Change'],
    leftOut: leftOutOf('diff', 'change'),
    blocks: [
      ...ofNoChange,
      ...comparisons.flatMap((comparison) => [
        summaryOf(comparison, unread),
        ...(comparison.covered
          ? usesBlocks(comparison.changes)
          : groupBySubject(comparison.changes).map(findingsOf)),
      ]),
      ...unreadBlocks(unread),
      ...unreadBlocks(notes).map((it) => ({ ...it, title: 'Notes', isNote: true })),
    ],
  };
}

/** For a reader who gets it in pages. Without a severity, changes to the docs are only counted. */
export function changesAnswer(comparison: ProviderChanges, only?: Severity): Answer {
  const shown = only ? [only] : severities.filter((severity) => severity !== 'docs');
  // A subject may come twice, so that no break is pushed to a later page by a harmless change.
  const groups = shown.flatMap((severity) =>
    groupBySubject(comparison.changes.filter((change) => change.severity === severity)),
  );
  return { blocks: [summaryOf(comparison, []), ...groups.map(findingsOf)] };
}

/** The changes of each symbol or type. The worst come first, both among and within them. */
export function groupBySubject(changes: Change[]): [Change, ...Change[]][] {
  const sorted = changes.toSorted(
    (a, b) => gradeOf(a).rank - gradeOf(b).rank || compareNames(a.symbol, b.symbol),
  );
  return [...groupBy(sorted, ({ subject, symbol }) => `${subject.kind} ${symbol}`).values()];
}

function summaryOf(comparison: ProviderChanges, unread: Problem[]): Summary {
  const { provider, from = 'absent', to = 'absent' } = comparison;
  const title = from === to && to === 'unversioned' ? provider : `${provider} ${from} → ${to}`;
  return { kind: 'summary', title, ...summarize([comparison], unread) };
}

function findingsOf([first, ...others]: [Change, ...Change[]]): Findings {
  return {
    kind: 'findings',
    subject: first.symbol,
    label: first.subject.kind,
    reaches: reachesOf([first, ...others]),
    findings: [findingOf(first), ...others.map(findingOf)],
  };
}

/** The edits that are needed, by file. Then each default once, and what needs no edit. */
function usesBlocks(changes: Change[]): Findings[] {
  const sorted = groupBySubject(changes).flat();
  const isDefault = ({ kind }: Change) => kind === 'default-changed';
  const isEdit = (change: Change) => change.severity === 'breaking' && !isDefault(change);
  const edits = sorted
    .filter(isEdit)
    .flatMap((change) =>
      [...groupBy(change.uses ?? [], ({ file }) => nameOfFile(file))].map(([file, uses]) => ({
        ...findingOf({ ...change, uses }),
        reaches: undefined,
        file,
        line: uses[0].line,
      })),
    )
    .sort((a, b) => compareNames(a.file, b.file) || a.line - b.line);
  const apart = [
    ...sorted
      .filter(isDefault)
      .map((it) => ({ ...once(asideOf(it)), section: 'Changed defaults' })),
    ...sorted
      .filter((it) => !isDefault(it) && !isEdit(it))
      .map((it) => ({ ...asideOf(it), section: 'No edit needed' })),
  ];
  return [
    ...[...groupBy(edits, ({ file }) => file)].map(([subject, findings]): Findings => {
      const lines = new Set(findings.flatMap(({ uses }) => uses.map(({ line }) => line)));
      return { kind: 'findings', subject, label: countOf(lines.size, 'line'), findings };
    }),
    ...[...groupBy(apart, ({ section }) => section)].map(([subject, findings]): Findings => {
      return { kind: 'findings', subject, label: countOf(findings.length, 'change'), findings };
    }),
  ];
}

/** What touches a line and fails nothing is still worth a look. */
function asideOf(change: Change): Finding {
  const finding = findingOf(change);
  return isBreak(change) ? finding : { ...finding, severity: 'warning' };
}

/** With the first of its lines, and the number of the others. */
function once({ uses, ...finding }: Finding): Finding {
  const rest = restOf(uses.length - 1);
  return { ...finding, uses: uses.slice(0, 1).map((use) => ({ ...use, text: use.text + rest })) };
}

function findingOf(change: Change): Finding {
  const { severity, kind, symbol, after, reason, whereabouts, advice, url, uses = [] } = change;
  return {
    severity,
    may: change.may,
    isUrgent: isBreak(change),
    subject: symbol,
    place: placeOf(change),
    message: whereabouts ? `${reason} ${whereabouts}` : reason,
    values: shownValues(change),
    notice: kind === 'deprecation-changed' && typeof after === 'string' ? after : undefined,
    edit: () => editOf(change),
    reaches: reachesOf([change]),
    advice,
    url,
    uses: uses.map((use) => ({ ...use, text: useText(use, change) })),
  };
}

function useText({ file, line, object, may }: Use, change: Change): string {
  const doubt = (may ?? change.may) && '(may be affected)';
  return [`${nameOfFile(file)}:${line}`, object && `in ${object}`, doubt].filter(Boolean).join(' ');
}

function reachesOf(changes: Change[]): Reaches | undefined {
  const symbols = new Set(changes.flatMap(({ reaches = [] }) => reaches.map((to) => to.symbol)));
  const rest = restOf(symbols.size - namedReaches);
  return symbols.size > 0 ? { named: [...symbols].slice(0, namedReaches), rest } : undefined;
}

const restOf = (count: number) => (count > 0 ? ` ${andMore(count)}` : '');
