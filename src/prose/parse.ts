import type { RootContent } from 'mdast';
import type { Described, Listing, Section } from '../model/sections.ts';
import type { ProseContext } from './context.ts';
import { flattenNestedHeadings } from './headings.ts';
import { exceededLimit, maxDepth, nodeBelow, tooDeep } from './limits.ts';
import { parseMarkdown } from './markdown.ts';
import { markdownOf, sectionsOf } from './sections.ts';
import { liftLanguageSpans } from './source/language-spans.ts';
import { keepLineBreaks } from './source/line-breaks.ts';
import {
  Placeholders,
  withoutPlaceholders,
  type LiftedCode,
  type Phrase,
} from './source/placeholders.ts';
import { liftReferences } from './source/references.ts';
import { repairProse } from './source/repairs.ts';
import { readBlockHtml } from './transforms/block-html.ts';
import { markCallouts } from './transforms/callouts.ts';
import { groupCode } from './transforms/code-groups.ts';
import { flattenFootnotesAndTasks, wrapTables } from './transforms/gfm.ts';
import { restoreGlobs } from './transforms/globs.ts';
import { readInlineHtml } from './transforms/inline-html.ts';
import { gatherTabs, markTabs } from './transforms/language-tabs.ts';
import { checkLinks, inlineLinks } from './transforms/links.ts';
import { expandPhrases } from './transforms/phrases.ts';
import { tidy } from './transforms/tidy.ts';
import type { Transform } from './transforms/transform.ts';

const transforms: Transform[] = [
  restoreGlobs,
  readBlockHtml,
  readInlineHtml,
  flattenFootnotesAndTasks,
  inlineLinks,
  checkLinks,
  markCallouts,
  flattenNestedHeadings,
  groupCode,
  gatherTabs,
  expandPhrases,
  tidy,
  wrapTables,
];

export interface ParsedProse {
  /** They hold no raw HTML, no unsafe link and no marker. */
  nodes: RootContent[];
  /** The section that each heading among them opens. */
  opened: Map<RootContent, Section>;
}

/** All sections are parsed as one text, as they share their definitions of links and footnotes. */
export function parseProse(subject: Described, context: ProseContext): ParsedProse {
  const { markdown, sectionAt, ...lifted } = liftedMarkdown(sectionsOf(subject), context);
  const opened: ParsedProse['opened'] = new Map();
  if (markdown === '') return { nodes: [], opened };
  const excess = exceededLimit(markdown);
  if (!excess) {
    try {
      const { tree, markdown: parsed } = parseMarkdown(markdown, context.isPlainText);
      for (const node of tree.children) {
        const section = sectionAt.get(node.position?.start.line ?? 0);
        if (section) opened.set(node, section);
      }
      for (const transform of transforms) transform(tree, { markdown: parsed, ...lifted, context });
      if (!nodeBelow(tree, maxDepth)) return { nodes: tree.children, opened };
    } catch (error) {
      // Deep enough nesting overflows the stack before it can be measured.
      if (!(error instanceof RangeError)) throw error;
    }
  }
  context.warn(`The description ${excess ?? tooDeep}, so it is shown as written.`);
  const code = [subject.description ?? [], subject.sections?.map(markdownOf) ?? []]
    .flat()
    .join('\n\n');
  return { nodes: [{ type: 'codeGroup', snippets: [{ syntax: 'text', code }] }], opened };
}

/** What the parser gets. Code is most of a description and needs no parsing, so it is kept aside. */
function liftedMarkdown(sections: Section[], context: ProseContext) {
  const phrases = new Placeholders<Phrase>('phrase');
  const fences = new Placeholders<LiftedCode>('fence');
  const liftPhrases = (text: string) => {
    const lifted = liftLanguageSpans(withoutPlaceholders(text), context.languages, phrases);
    return liftReferences(lifted, context, phrases);
  };
  const liftProse = (prose: string) => {
    const repaired = repairProse(markTabs(liftPhrases(prose)));
    return context.isPlainText ? keepLineBreaks(repaired) : repaired;
  };
  const liftCode = (listing: Listing, _: number, run: Listing[]) => {
    const { syntax, code, inExample, prefix } = listing;
    // Only the parser knows which list item this one belongs to.
    if (prefix) return liftPhrases(markdownOf({ body: [[listing]] }));
    return `~~~${syntax} ${fences.add({ code: liftPhrases(code), run, inExample })}\n~~~`;
  };

  /** By the line of its heading. */
  const sectionAt = new Map<number, Section>();
  let line = 1;
  const texts = sections.map((section) => {
    const { heading, body } = section;
    const text = markdownOf({
      heading: heading && { ...heading, title: liftProse(heading.title) },
      body: body.flatMap((part) =>
        typeof part === 'string' ? liftProse(part) : part.map(liftCode),
      ),
    });
    if (heading) sectionAt.set(line, section);
    line += text.split('\n').length + 1;
    return text;
  });
  return { markdown: texts.join('\n\n'), sectionAt, phrases, fences };
}
