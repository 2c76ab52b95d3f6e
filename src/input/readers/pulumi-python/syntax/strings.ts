const escapes = new Map(
  Object.entries({
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
    n: '\n',
    r: '\r',
    t: '\t',
  }),
);

const escape = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[\n\\'"nrt])/g;

/**
 * The value of a string literal. Escapes for control characters, such as `\b` and `\1`, stay as
 * written: older generators copied them unescaped from patterns in descriptions.
 */
export function stringValue(source: string): string {
  const start = source.search(/['"]/);
  const quoteLength = source.startsWith(source.charAt(start).repeat(3), start) ? 3 : 1;
  const content = source.slice(start + quoteLength, -quoteLength);
  if (/r/i.test(source.slice(0, start))) return content;
  return content.replace(
    escape,
    (_, code: string) => escapes.get(code) ?? String.fromCodePoint(parseInt(code.slice(1), 16)),
  );
}
