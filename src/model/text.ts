export function upperFirst(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** `1 page`, `2,500 pages`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  // A locale takes some milliseconds to load.
  const digits = count < 1000 ? count : count.toLocaleString('en');
  return `${digits} ${count === 1 ? singular : plural}`;
}

/** With LF for each CRLF or lone CR. */
export function withLf(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Cuts anywhere but within a character. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…` : text;
}

/** Cuts at the end of a word. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/ \S*$|[\uD800-\uDBFF]$/, '')}…`;
}

/** As JSON, YAML, HCL and every SDK's language read it in a string. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text that is not validly encoded stays as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Whether a word of a text names a file of code or settings. `roles/storage.admin` does not. */
export function isFilePath(word: string): boolean {
  return /\w\.(?:ya?ml|json|tf|tfvars|hcl|md|sh|go|ts|py|toml|txt|tpl|tmpl)\W*$/.test(word);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
