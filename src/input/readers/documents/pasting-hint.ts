/** Marks of pasted text, which a parser reports as something else. */
const pastingFaults: [RegExp, string][] = [
  [/^(?:<{7}|={7}|>{7})/, 'Resolve the merge conflict.'],
  [/^```/, 'Remove the Markdown fence around the document.'],
  [/(?:^ *|:)\u00a0/, 'Replace the no-break space on or above this line with an ordinary one.'],
];

/** A better hint than the parser's for a fault on the given line, counted from 0, if there is one. */
export function pastingHint(text: string, line: number): string | undefined {
  const lines = text.split('\n', line + 1);
  // These marks are text to YAML, so the fault may show only further down.
  const suspects = [...lines.slice(0, 1), ...lines.slice(-2)];
  return pastingFaults.find(([mark]) => suspects.some((suspect) => mark.test(suspect)))?.[1];
}
