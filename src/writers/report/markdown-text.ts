// GitHub finds mentions, issue numbers and bare links after it has read backslash escapes, and
// leaves only code alone. So whatever is not an ordinary word is written as code.

const unprintable = /[\s\p{Cc}\p{Bidi_Control}]+/gu;
const quotedOrWord = /`([^`]+)`([.,;:)]*)(?= |$)|\S+/g;
const ordinaryWord = /^(?!GH-\d)[("]*[\p{L}\p{N}'’/…→-]+[.,;:?!)"]*$/iu;

/** Any text as a code span that also holds inside a table cell. */
export function code(text: string): string {
  // Parsers disagree on whether a backslash before an escaped pipe ends the cell.
  const line = oneLine(text).replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
  if (line === '') return '';
  const longestRun = (line.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${line} ${fence}` : fence + line + fence;
}

/** Any text as inline Markdown that only shows it. */
export function prose(text: string): string {
  return oneLine(text).replace(quotedOrWord, (word, quoted?: string, punctuation?: string) => {
    if (quoted !== undefined) return code(quoted) + (punctuation ?? '');
    if (ordinaryWord.test(word)) return word;
    const end = /.[.,;]$/.test(word) ? -1 : word.length;
    return code(word.slice(0, end)) + word.slice(end);
  });
}

function oneLine(text: string): string {
  return text.replace(unprintable, ' ').trim();
}
