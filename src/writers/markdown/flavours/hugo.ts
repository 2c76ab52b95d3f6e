import { backslashed, commonEscapes, emoji, typography } from '../escapes.ts';
import type { Flavour } from '../flavour.ts';
import { relativePath } from '../paths.ts';
import { withFrontMatter } from './shared.ts';

const wordJoiner = '\u2060';

/**
 * Hugo reads shortcodes and the end of a summary in code too. It has an escape only for a whole
 * shortcode, so the rest is interrupted by a character that does not show.
 */
function protectCode(markdown: string): string {
  return markdown.replace(/\{\{<.*?>\}\}|\{\{%.*?%\}\}|\{\{[<%]|<!--more-->/g, (found) =>
    found.endsWith('}}')
      ? `${found.slice(0, 3)}/*${found.slice(3, -3)}*/${found.slice(-3)}`
      : found.slice(0, 2) + wordJoiner + found.slice(2),
  );
}

export const hugo: Flavour = {
  extension: '.md',
  // Below an `index.md`, no other file is a page.
  indexFile: '_index.md',
  // What follows a dot in a file's name can be taken for a language.
  keepsDots: false,
  hasHtml: false,
  lineBreak: '\\\n',
  escapes: [
    [typography, backslashed],
    [emoji, backslashed],
    [/>(?=>)/, backslashed],
    ...commonEscapes,
  ],
  headingId: (id) => `{#${id}}`,
  address: (to, from) => `{{< relref "${relativePath(to, from)}" >}}`,
  // Hugo leaves an image's address as it is, and serves each page as a folder.
  imageAddress: (image, from) => relativePath(image, from.replace(/(?:\/_index)?\.md$/, '/')),
  protectCode,
  // The shortcode is Hugo's own, and themes that replace it read `title`. Its content is rendered a
  // second time, which would run escaped shortcodes and drop the HTML of nested ones.
  fold: ({ title, isOpen, body }, isIndented) =>
    isIndented || /\{\{[<%]/.test(body) || !/^[\w #]+$/.test(title)
      ? undefined
      : `{{< details summary="${title}" title="${title}"${isOpen ? ' open=true' : ''} >}}\n\n${body}\n\n{{< /details >}}`,
  frontMatter: ({ title, summary, label, position }) => ({
    title,
    linkTitle: label === title ? undefined : label,
    description: summary || undefined,
    weight: position,
  }),
  // Only a folder that has this file is a section.
  folderFile: ({ label, position, hasPage }, added) =>
    hasPage
      ? undefined
      : ['_index.md', withFrontMatter({ title: label, weight: position, ...added }, '')],
};
