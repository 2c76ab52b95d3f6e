import { emoji, escaper, mdxEscapes, setApart } from '../escapes.ts';
import type { Flavour } from '../flavour.ts';
import { details, directive, tabItems, yaml } from './shared.ts';

const escapeId = escaper(mdxEscapes);

export const docusaurus: Flavour = {
  extension: '.mdx',
  indexFile: 'index.mdx',
  // Hosts take an address with a dot and no final slash for that of a file.
  keepsDots: false,
  hasHtml: true,
  escapes: [[emoji, setApart], ...mdxEscapes],
  // The check for broken anchors knows no `<a id>`. The id is read from the heading's parsed text.
  headingId: (id) => `\\{#${escapeId(id)}}`,
  // Docusaurus rewrites heading ids, callouts and `mdx-code-block` in a file's text, code included.
  activeCode: /\{#|^[ >]*:{3,}\w+ +\S|mdx-code-block|highlight-(?:next-line|start|end)/m,
  verbatim: (code) => `{${JSON.stringify(code)}}`,
  callout: ({ tone, title }, body) => directive(tone, title, body),
  fold: details,
  tabs: (panels) => tabItems('groupId="language"', (label) => `value="${label}"`, panels),
  tabsImport: "import Tabs from '@theme/Tabs';\nimport TabItem from '@theme/TabItem';",
  frontMatter: ({ title, summary, label, position }) => ({
    title,
    description: summary || undefined,
    sidebar_label: label === title ? undefined : label,
    sidebar_position: position,
    // Else `1-a` and `2-a` would be one page.
    parse_number_prefixes: false,
  }),
  folderFile: ({ label, position }) => ['_category_.yml', yaml({ label, position })],
};
