import type { RootContent } from 'mdast';
import type { ProseContext } from './context.ts';
import { flattenNestedHeadings } from './headings.ts';
import { exceededLimit, maxDepth, nodeBelow, tooDeep } from './limits.ts';
import { parseMarkdown } from './markdown.ts';
import { liftFences, type Fence } from './source/fences.ts';
import { liftLanguageSpans } from './source/language-spans.ts';
import { keepLineBreaks } from './source/line-breaks.ts';
import { Placeholders, withoutPlaceholders, type Phrase } from './source/placeholders.ts';
import { liftReferences } from './source/references.ts';
import { repairProse, repairSource } from './source/repairs.ts';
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

/** A description as a tree that holds no raw HTML, no unsafe link and no marker. */
export function parseProse(description: string, context: ProseContext): RootContent[] {
  const phrases = new Placeholders<Phrase>('phrase');
  const fences = new Placeholders<Fence>('fence');
  let markdown = repairSource(withoutPlaceholders(description));
  markdown = liftLanguageSpans(markdown, context.languages, phrases);
  markdown = liftReferences(markdown, context, phrases);
  markdown = liftFences(markdown, fences, (prose) => {
    const repaired = repairProse(markTabs(prose));
    return context.isPlainText ? keepLineBreaks(repaired) : repaired;
  });

  const excess = exceededLimit(markdown);
  if (!excess) {
    try {
      const { tree, markdown: parsed } = parseMarkdown(markdown, context.isPlainText);
      for (const transform of transforms)
        transform(tree, { markdown: parsed, phrases, fences, context });
      if (!nodeBelow(tree, maxDepth)) return tree.children;
    } catch (error) {
      // Deep enough nesting overflows the stack before it can be measured.
      if (!(error instanceof RangeError)) throw error;
    }
  }
  context.warn(`The description ${excess ?? tooDeep}, so it is shown as written.`);
  return [{ type: 'codeGroup', snippets: [{ syntax: 'text', code: description }] }];
}
