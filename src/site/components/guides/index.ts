import { jsx } from 'astro/jsx-runtime';
import { codeGroupHtml } from '../../html/code-block.ts';
import type { Guide } from '../../../document/guides/guide.ts';
import { documentComponents } from '../document/index.ts';
import GuideHeading from './GuideHeading.astro';
import GuideName from './GuideName.astro';
import Markup from './Markup.astro';

interface Positioned {
  of: string;
}

const headings = ['h2', 'h3', 'h4', 'h5', 'h6'].map(
  (tag) => [tag, (props: object) => jsx(GuideHeading, { ...props, tag })] as const,
);

/** What a guide's MDX may name. `tables` holds the HTML of its property tables. */
export function guideComponents({ code, names, languages }: Guide, tables: string[]) {
  return {
    ...documentComponents,
    ...Object.fromEntries(headings),
    Code: ({ of }: Positioned) =>
      jsx(Markup, { html: codeGroupHtml(code[Number(of)] ?? [], languages) }),
    Name: ({ of }: Positioned) => jsx(GuideName, { text: names[Number(of)], offered: languages }),
    Properties: ({ of }: Positioned) => jsx(Markup, { html: tables[Number(of)] }),
  };
}
