/** Marks of pasted text, which a parser reports as something else. */
const pastingFaults: [RegExp, string][] = [
  [/^(?:<{7}|={7}|>{7})/, 'Resolve the merge conflict.'],
  [/^```/, 'Remove the Markdown fence around the document.'],
  [/\u00a0/, 'This line has a no-break space. Replace it with an ordinary one.'],
];

/** A better hint than the parser's for a fault on the given line, counted from 0, if there is one. */
export function pastingHint(text: string, line: number): string | undefined {
  const lines = text.split('\n', line + 1);
  // A fence on the first line is text to YAML, so the fault shows only further down.
  const suspects = [lines[0] ?? '', lines[line] ?? ''].map((suspect) => suspect.slice(0, 200));
  return pastingFaults.find(([mark]) => suspects.some((suspect) => mark.test(suspect)))?.[1];
}
