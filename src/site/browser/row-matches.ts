import { namesOf, parentOf, rowsIn } from './rows.ts';

export interface RowFilter {
  /** Loosely written. One is in the row's own name, and the others there or in its parents'. */
  words: string[];
  requiredOnly: boolean;
}

export function matchingRows(within: ParentNode, { words, requiredOnly }: RowFilter) {
  return rowsIn(within).filter((row) => {
    if (requiredOnly && !isRequired(row)) return false;
    // Without a name to look for, the question is what must be set. Nothing in an optional object must.
    if (words.length === 0) return parentsOf(row).every(isAlwaysThere);
    if (!words.some((word) => has(row, word))) return false;
    const path = [row, ...parentsOf(row)];
    return words.every((word) => path.some((step) => has(step, word)));
  });
}

export function parentsOf(row: HTMLElement): HTMLElement[] {
  const parent = parentOf(row);
  return parent ? [parent, ...parentsOf(parent)] : [];
}

function has(row: HTMLElement, word: string): boolean {
  return namesOf(row).some((name) => name.includes(word));
}

function isRequired(row: HTMLElement): boolean {
  return row.querySelector(':scope > .row-head > .required') !== null;
}

/** Many kinds call their `spec` optional, though no manifest does without it. */
function isAlwaysThere(row: HTMLElement): boolean {
  return isRequired(row) || row.matches('.member, #spec');
}
