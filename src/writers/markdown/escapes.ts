import type { Escape } from './flavour.ts';

export const backslashed = (found: string) => found.replace(/[^\s]/g, '\\$&');
export const reference = (found: string) => found.replace(/[^]/gu, (c) => `&#${c.codePointAt(0)};`);
/** Some platforms search text after they have parsed it. Only a tag interrupts what they look for. */
export const setApart = (found: string) => `<span>${found}</span>`;

/** The colon that opens `:smile:`. */
export const emoji = /:(?=[\w+-]+:)/;
/** What typographers turn into curly quotes, dashes and ellipses. */
export const typography = /["']|-{2,}|\.{3,}|\.(?= \. \.)/;
/** An underscore inside a word is no emphasis. */
export const looseUnderscore = /(?<![a-zA-Z\d])_|_(?![a-zA-Z\d])/;

/** What opens a mark, a tag or a character reference. A last `!` opens an image, if a link follows. */
export const markup = new RegExp(
  [/[\\`*~[\]<{}|#]|&(?=[#a-zA-Z]|$)|!$/.source, looseUnderscore.source].join('|'),
);

/** For CommonMark with GitHub's extensions. Text that has these escapes is also safe as MDX. */
export const commonEscapes: Escape[] = [
  [markup, backslashed],
  [/\$/, backslashed],
  // An address that links by itself would take in the backslashes of its other characters.
  [/:(?=\/\/)|(?<=www)\./, backslashed],
];

export const mdxEscapes: Escape[] = [
  // MDX links an address whatever its escapes, and a pattern such as `https://{host}` is none.
  [/:(?=\/\/)/, setApart],
  // A directive, such as `:name` or `:::note`.
  [/:(?![\s/])(?!$)/, backslashed],
  ...commonEscapes,
];

const spaces = /[ \t\r\n]{2,}|[\t\r\n]/g;

/** Applies all escapes in one pass, so that none sees what another has written. */
export function escaper(escapes: Escape[]): (value: string, isInHeading?: boolean) => string {
  const pattern = new RegExp(escapes.map(([{ source }]) => `(${source})`).join('|'), 'g');
  const needsWork = new RegExp(`${spaces.source}|${pattern.source}`);
  return (value, isInHeading = false) => {
    if (!needsWork.test(value)) return value;
    return value.replace(spaces, ' ').replace(pattern, (found, ...groups) => {
      const [, write] = escapes[groups.indexOf(found)] ?? [];
      return write?.(found, isInHeading) ?? found;
    });
  };
}

/** Text in an HTML block or attribute, which means the same in Markdown, MDX and templates. */
export function htmlText(value: string): string {
  return value.replace(/[^\p{L}\p{N} ,.#/()]|(?<= ) /gu, (found) =>
    found > '~' ? found : reference(found),
  );
}

/** An image's words become attributes, in which the tags and expressions of escapes would show. */
export function imageText(value: string): string {
  return value.replace(/\s+/g, ' ').replace(/[\\`*_~[\]<>{}|&$"':]/g, reference);
}
