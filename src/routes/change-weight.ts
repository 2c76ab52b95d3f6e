import type { Change, ExampleCode } from '../diff/change.ts';
import type { JsonValue } from '../model/property.ts';

/**
 * Weights estimate bytes of HTML, and count an element as at least 45 of them. The budget keeps a
 * page below 1 MB and 20,000 elements.
 */
export const comparisonBudget = 750_000;

/** What a page may weigh once code has been added to its breaks. */
export const maxComparisonWeight = 1_000_000;

/** How much of one change a page shows. The reference has the rest. */
export const maxShown = {
  /** Characters of a description, or of one language's example. */
  text: 6000,
  lines: 120,
  /** Unchanged lines on each side of a changed one. */
  context: 2,
  reaches: 12,
} as const;

const subjectMarkup = 1500;
const changeMarkup = 1000;
const reachMarkup = 450;
const lineMarkup = 60;
const migrationLineMarkup = 300;
const bytesPerProseCharacter = 3;
const bytesPerCodeCharacter = 6;

/** The heading above a subject's changes, and its row in the list of subjects. */
export function subjectWeight({ subject, reaches = [] }: Change): number {
  const names = 12 * (subject.name.length + subject.module.length);
  return reaches
    .slice(0, maxShown.reaches)
    .reduce((sum, { path }) => sum + reachMarkup + 12 * (path?.length ?? 0), subjectMarkup + names);
}

export function changeWeight({ kind, path, reason, before, after }: Change): number {
  const values =
    kind === 'example-changed'
      ? exampleWeight(before as ExampleCode | null, after as ExampleCode | null)
      : textWeight(before) + textWeight(after);
  return changeMarkup + 12 * (path?.length ?? 0) + reason.length + values;
}

/** A subject's heading and its changes. */
export function weightOf({ changes }: { changes: Change[] }): number {
  const heading = changes[0] ? subjectWeight(changes[0]) : 0;
  return changes.reduce((sum, change) => sum + changeWeight(change), heading);
}

/** The code before and after a break, in one language. Each object opens and closes on a line. */
export function migrationWeight({ steps, reaches = [] }: Change): number {
  const depth = steps.length + (reaches[0]?.path?.split('.').length ?? 0);
  return (4 + 2 * depth) * migrationLineMarkup;
}

function textWeight(value: JsonValue): number {
  const text = JSON.stringify(value);
  // A text that names things in each language is shown once for each.
  const variants = text.includes('pulumi-lang-') ? 3 : 1;
  return variants * bytesPerProseCharacter * Math.min(text.length, maxShown.text);
}

function exampleWeight(before: ExampleCode | null, after: ExampleCode | null): number {
  const [older, newer] = [new Map(before?.code), new Map(after?.code)];
  let weight = 0;
  for (const key of new Set([...older.keys(), ...newer.keys()])) {
    const lines = linesThatMayShow(older.get(key) ?? '', newer.get(key) ?? '');
    const shown = Math.min(lines.length, maxShown.lines);
    const characters = Math.min(lines.join('').length, maxShown.text);
    weight += (shown + 3) * lineMarkup + characters * bytesPerCodeCharacter;
  }
  return weight;
}

/** All but the common start and end, which is known without the cost of a diff. */
function linesThatMayShow(before: string, after: string): string[] {
  const [older, newer] = [before.split('\n'), after.split('\n')];
  const shorter = Math.min(older.length, newer.length);
  let [start, end] = [0, 0];
  while (start < shorter && older[start] === newer[start]) start++;
  while (start + end < shorter && older.at(-1 - end) === newer.at(-1 - end)) end++;
  return [
    ...older.slice(start, older.length - end),
    ...newer.slice(Math.max(0, start - maxShown.context), newer.length - end + maxShown.context),
  ];
}
