/** Only the generator's own tags end a description, whose lines may well start with `@`. */
const tagStart = /^@(description|default|example|enum|constant|deprecated)\b ?/m;

/** The schema keywords that a member's comment holds. `type` is that of the member. */
export function readComment(comment: string, type: string | undefined, isOneLine: boolean) {
  const text = (isOneLine ? restoreLines(comment) : comment).replaceAll('*\\/', '*/');
  const [untagged = '', ...parts] = text.split(tagStart);
  const tags = new Map<string | undefined, string>();
  for (let at = 0; at < parts.length; at += 2) tags.set(parts[at], outdent(parts[at + 1] ?? ''));
  const format = /^Format: (\S+)$/m.exec(untagged);
  const literal = (tag: string) => {
    const written = tags.get(tag);
    return written === undefined || type === 'string' ? written : parseLiteral(written);
  };
  return {
    title: format ? untagged.replace(format[0], '') : untagged,
    format: format?.[1],
    description: tags.get('description'),
    default: literal('default'),
    example: literal('example'),
  };
}

/** On one line, all that is left of a line break is the star of the comment's margin. */
function restoreLines(comment: string): string {
  return comment.replace(/(?:^| )\*(?= |$)/g, '\n').replaceAll('\n ', '\n');
}

/** The generator indents the lines after a tag's first, which Markdown could take for code. */
function outdent(text: string): string {
  const value = text.trim();
  return /\n(?! {4}|\n)/.test(value) ? value : value.replaceAll('\n    ', '\n');
}

function parseLiteral(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Strings are written without quotes.
    return text;
  }
}
