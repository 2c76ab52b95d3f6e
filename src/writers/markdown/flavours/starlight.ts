import { backslashed, mdxEscapes, typography } from '../escapes.ts';
import type { Flavour } from '../flavour.ts';
import { relativePath } from '../paths.ts';
import { details, directive, tabItems } from './shared.ts';

const routeOf = (file: string) => file.replace(/(?:\/index)?\.mdx$/, '/');

export const starlight: Flavour = {
  extension: '.mdx',
  indexFile: 'index.mdx',
  // A page's address is its path without dots.
  keepsDots: false,
  liesBesideFolder: true,
  hasHtml: true,
  escapes: [
    // With remark, punctuation is made smart after escapes are read. An expression is left alone,
    // but a table of contents would show its source.
    [
      typography,
      (found, isInHeading) => (isInHeading ? backslashed(found) : `{${JSON.stringify(found)}}`),
    ],
    ...mdxEscapes,
  ],
  // Links to files are not resolved, and each page is served as a folder.
  address: (to, from) => relativePath(routeOf(to), routeOf(from)),
  callout: ({ tone, title }, body) => directive(tone === 'warning' ? 'caution' : tone, title, body),
  fold: details,
  tabs: (panels) => tabItems('syncKey="language"', (label) => `label="${label}"`, panels),
  tabsImport: "import { Tabs, TabItem } from '@astrojs/starlight/components';",
  // A group is sorted by the lowest order in it, so the orders run through all pages.
  frontMatter: ({ title, summary, label, position, isAppendix }) => ({
    title,
    description: summary || undefined,
    // A group is named after its folder, so a resource with an appendix would show in lower case.
    sidebar: { label, order: position, ...(isAppendix && { hidden: true }) },
  }),
};
