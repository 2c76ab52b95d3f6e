/** Text as a string literal, in which nothing is interpolated. */
export function quoted(text: string): string {
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(/\p{Cc}/gu, escapeControl)
    .replace(/([$%])\{/g, '$1$1{');
  return `"${escaped}"`;
}

function escapeControl(character: string): string {
  if ('\n\r\t'.includes(character)) return JSON.stringify(character).slice(1, -1);
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** The lines of `head { … }`. */
export function block(head: string, body: string[]): string[] {
  if (body.length === 0) return [`${head} {}`];
  return [`${head} {`, ...body.map((line) => line && `  ${line}`), '}'];
}

/** The lines of adjacent arguments, with their `=` aligned as `terraform fmt` leaves them. */
export function assignments(entries: [name: string, value: string][]): string[] {
  const width = entries.reduce((max, [name]) => Math.max(max, name.length), 0);
  return entries.map(([name, value]) => `${name.padEnd(width)} = ${value}`);
}
