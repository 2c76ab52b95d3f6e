const action = /\{\{(?:-?\s*\/\*[^]*?\*\/\s*-?|(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`])*?)\}\}/g;
/** How a template writes braces that are meant as text. */
const literal = /^\{\{ *(?:"([^"\\\n]*)"|`([^`]*)`) *\}\}$/;

/** Private-use characters that stand for an action, by what it does. */
const marks = { open: '\uE000', otherwise: '\uE001', end: '\uE002', print: '\uE003' };
const anyMark = /[\uE000-\uE003]/g;

/**
 * A template's documents without what no page shows: metadata, status, and the address of a
 * conversion webhook. Nothing if an action could change the rest. A condition around whole
 * documents counts as met. Lines keep their numbers.
 */
export function withoutActions(template: string): string | undefined {
  /** The branches that are open, each by the line it starts on. An `else` is negative. */
  const branches: number[] = [];
  let documentBranch: string | undefined;
  /** The key whose value is being left out. */
  let skipped: { key: string; indent: number } | undefined;
  const lines: string[] = [];
  let specIndent: number | undefined;

  for (const marked of template.replace(action, markOf).split(/\r?\n/)) {
    const line = marked.replace(anyMark, '');
    const indent = line.search(/\S/);
    const hasText = indent >= 0 && line[indent] !== '#';
    const key = /^ *(\w+):/.exec(line)?.[1];
    let kept = line;
    if (line.startsWith('---')) {
      documentBranch = skipped = specIndent = undefined;
    } else if (hasText) {
      if (skipped && indent <= skipped.indent) skipped = undefined;
      if (indent === 0) specIndent = undefined;
      else if (!skipped) specIndent ??= indent;
      const isAside =
        indent === 0
          ? key === 'metadata' || key === 'status'
          : key === 'conversion' && indent === specIndent;
      if (skipped) {
        if (skipped.key !== 'conversion' || key !== 'strategy') kept = '';
        else if (marked !== line) return undefined;
      } else if (isAside && key) {
        skipped = { key, indent };
        kept = `${' '.repeat(indent)}${key}:`;
      } else {
        documentBranch ??= branches.join();
        const isCertain = documentBranch === branches.join() && branches.every((at) => at >= 0);
        if (marked !== line || !isCertain) return undefined;
      }
    } else if (skipped) {
      kept = '';
    } else if (marked.includes(marks.print) && !(indent >= 0 && documentBranch === undefined)) {
      return undefined;
    }
    lines.push(kept);
    for (const mark of marked.match(anyMark) ?? []) {
      if (mark === marks.otherwise || mark === marks.end) branches.pop();
      if (mark === marks.open) branches.push(lines.length);
      if (mark === marks.otherwise) branches.push(-lines.length);
    }
  }
  return lines.join('\n');
}

function markOf(text: string): string {
  const [, quoted, raw] = literal.exec(text) ?? [];
  const body = text.replace(/^\{\{-?\s*/, '');
  return quoted ?? raw ?? markOfBody(body) + text.replace(/[^\n]/g, '');
}

function markOfBody(body: string): string {
  if (/^(?:if|with|range|define|block)\b/.test(body)) return marks.open;
  if (/^else\b/.test(body)) return marks.otherwise;
  if (/^end\b/.test(body)) return marks.end;
  // A comment and an assignment print nothing.
  return /^(?:\/\*|\$\w* *:?=)/.test(body) ? '' : marks.print;
}
