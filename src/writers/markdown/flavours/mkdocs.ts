import { backslashed, emoji, htmlText, looseUnderscore } from '../escapes.ts';
import { reference, typography } from '../escapes.ts';
import type { Flavour } from '../flavour.ts';
import { yaml } from './shared.ts';

/** The themes put titles and descriptions into their HTML as they are. */
const asHtml = (value: string) => value.replace(/[&<>"]/g, reference);

function block(opening: string, title: string, body: string): string {
  return `${opening} "${htmlText(title)}"\n\n${body.replace(/^(?=.)/gm, '    ')}`;
}

export const mkdocs: Flavour = {
  extension: '.md',
  indexFile: 'index.md',
  keepsDots: true,
  hasHtml: true,
  nestsByFour: true,
  // Python-Markdown knows few backslash escapes, and which depends on its extensions.
  escapes: [
    [/[*[\]#]|!$/, backslashed],
    [looseUnderscore, backslashed],
    [/[\\`<>&|{}~^$]/, reference],
    // Marked text, keys, and symbols such as (c), +/-, =/=, c/o, 1/2 and 1st.
    [/=(?=[=/])|\+(?=[+/])|\((?=(?:c|r|tm)\))|(?<=\d|\bc)\/(?=\d|o\b)/, reference],
    [/:(?=\/\/)|(?<=www)\./, reference],
    [emoji, reference],
    [typography, reference],
  ],
  // Snippets and critic marks are read before code is, and `#!` opens highlighted inline code.
  activeCode: /-8<-|\{(?:\+\+|--|~~|==|>>)|^(?:#!|:::)[\w#.+-]* +[^\n]*$(?![^])/,
  callout: ({ tone, title }, body) => block(`!!! ${tone}`, title, body),
  fold: ({ title, isOpen, body }) => block(`???${isOpen ? '+' : ''} example`, title, body),
  // Without the `!`, tabs would join the ones before them.
  tabs: (panels) =>
    panels.map(({ title, body }, at) => block(at === 0 ? '===!' : '===', title, body)).join('\n\n'),
  frontMatter: ({ title, summary }) => ({
    title: asHtml(title),
    description: asHtml(summary) || undefined,
    // The macros plugin would run `{{ x }}` in code.
    render_macros: false,
  }),
  // For the plugin awesome-nav. MkDocs itself passes over hidden files, and lists the folders.
  folderFile: ({ label, hasPage, entries }) => [
    '.nav.yml',
    yaml({
      title: asHtml(label),
      nav: [...(hasPage ? ['index.md'] : []), ...entries.map(({ name }) => name)],
      append_unmatched: true,
    }),
  ],
};
